import type { GateKind } from "../../../model/gate-kind.ts";
import { count, dollars } from "../../wording.ts";
import type { Options } from "../options.ts";
import type { Tally } from "../tally.ts";
import { type Block, ifUndecided, percent } from "./format.ts";

/** A verdict is a word or a number. */
const VERDICT_TOKENS = 5;

/** In US dollars. */
interface UnitCosts {
  readonly mainTurnUsd: number;
  readonly cachedTurnUsd: number;
  readonly classifierCallUsd: number;
}

function tokensPerCall(options: Options, { classifier }: Tally): [input: number, output: number] {
  const { calls, inputTokens, outputTokens } = classifier;
  // Some servers report no usage.
  return inputTokens > 0
    ? [inputTokens / calls, outputTokens / calls]
    : [options["classifier-tokens"], VERDICT_TOKENS];
}

function unitCosts(options: Options, tally: Tally): UnitCosts {
  const reply = options["output-tokens"] * options["output-price"];
  const [input, output] = tokensPerCall(options, tally);
  return {
    mainTurnUsd: (options["input-tokens"] * options["input-price"] + reply) / 1e6,
    cachedTurnUsd: (options["input-tokens"] * options["cached-price"] + reply) / 1e6,
    classifierCallUsd:
      (input * options["classifier-input-price"] + output * options["classifier-output-price"]) /
      1e6,
  };
}

/** As it was given: $0.075 is not $0.08. */
function price(value: number): string {
  return `$${value.toLocaleString("en-US", { minimumFractionDigits: 2, maximumFractionDigits: 6 })}`;
}

/** What was spent, and saved against having no gate, in US dollars. */
interface Cost {
  readonly spent: number;
  readonly saved: number;
}

interface Estimate {
  readonly name: string;
  readonly turns: number;
  readonly calls: number;
  readonly uncached: Cost;
  readonly cached: Cost;
}

/** With no gate, then with this one. Where lines are undecided, the smaller saving comes first. */
export function estimates(
  options: Options,
  tally: Tally,
  { claimed }: GateKind,
): [none: Estimate, least: Estimate, ...most: Estimate[]] {
  const { lines, speak, native, ask } = tally.all;
  const { mainTurnUsd, cachedTurnUsd, classifierCallUsd } = unitCosts(options, tally);
  const estimate = (name: string, turns: number, calls: number): Estimate => {
    const at = (turnUsd: number): Cost => {
      const spent = turns * turnUsd + calls * classifierCallUsd;
      return { spent, saved: lines * turnUsd - spent };
    };
    return { name, turns, calls, uncached: at(mainTurnUsd), cached: at(cachedTurnUsd) };
  };
  const [none, passed] = [estimate("No gate", lines, 0), speak + native];
  if (ask === 0) return [none, estimate("This gate", passed, tally.classifier.calls)];
  return [
    none,
    estimate(ifUndecided("passed"), passed + ask, ask),
    estimate(ifUndecided(claimed), passed, ask),
  ];
}

export function savedShare({ spent, saved }: Cost): string {
  return percent(saved, spent + saved);
}

export function spendBlock(options: Options, tally: Tally, kind: GateKind): Block {
  const rows = estimates(options, tally, kind).map(({ name, turns, calls, uncached, cached }) => [
    name,
    count(turns),
    count(calls),
    ...[uncached, cached].flatMap((cost) => [dollars(cost.spent), savedShare(cost)]),
  ]);
  const [input, output] = tokensPerCall(options, tally).map((tokens) => count(tokens));
  return {
    title: "Estimated spend, with the classifier's own cost",
    rows: [
      [
        "",
        "Main turns",
        "Classifier calls",
        "Spent, no caching",
        "Saved, no caching",
        "Spent, cached",
        "Saved, cached",
      ],
      ...rows,
    ],
    notes: [
      `A main turn is one answer by the agent's own model: ${count(options["input-tokens"])} tokens in at ${price(options["input-price"])} a million (${price(options["cached-price"])} if all are cached), ${count(options["output-tokens"])} out at ${price(options["output-price"])}.`,
      `A classifier call is a quick check by a small model${tally.classifier.inputTokens > 0 ? ", as measured" : ""}: ${input} tokens in at ${price(options["classifier-input-price"])}, ${output} out at ${price(options["classifier-output-price"])}. --help lists the flags that change these.`,
      ...(kind.yields === "savings"
        ? []
        : [`What is spent on a ${kind.claimed} task is not counted.`]),
    ],
  };
}
