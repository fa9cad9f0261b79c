import type { GateKind } from "../../../model/gate-kind.ts";
import { count, dollars } from "../../wording.ts";
import type { Options } from "../options.ts";
import type { Tally } from "../tally.ts";
import { percent, table } from "./format.ts";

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

export function unitCosts(options: Options, tally: Tally): UnitCosts {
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

export function spendSection(options: Options, tally: Tally, kind: GateKind): string {
  const { lines, speak, native, ask } = tally.all;
  const costs = unitCosts(options, tally);
  const row = (name: string, turns: number, calls: number): string[] => [
    name,
    count(turns),
    count(calls),
    ...[costs.mainTurnUsd, costs.cachedTurnUsd].flatMap((turnUsd) => {
      const spent = turns * turnUsd + calls * costs.classifierCallUsd;
      return [dollars(spent), percent(lines * turnUsd - spent, lines * turnUsd)];
    }),
  ];
  const passed = speak + native;
  const { pass, claim } = kind;
  const gated =
    ask === 0
      ? [row("This gate", passed, tally.classifier.calls)]
      : [
          row(`If every ask is ${pass}`, passed + ask, ask),
          row(`If every ask is ${claim}`, passed, ask),
        ];
  const [input, output] = tokensPerCall(options, tally).map((tokens) => count(tokens));
  return [
    "Estimated spend, with the classifier's own cost",
    table([
      ["", "Main turns", "Classifier calls", "No caching", "Saved", "With caching", "Saved"],
      row("No gate", lines, 0),
      ...gated,
    ]),
    `  A main turn: ${count(options["input-tokens"])} tokens in at ${price(options["input-price"])} a million (${price(options["cached-price"])} if all are cached), ${count(options["output-tokens"])} out at ${price(options["output-price"])}.`,
    `  A classifier call${tally.classifier.inputTokens > 0 ? ", as measured" : ""}: ${input} tokens in at ${price(options["classifier-input-price"])}, ${output} out at ${price(options["classifier-output-price"])}. --help lists the flags that change these.`,
    ...(kind.yields === "jobs" ? ["  What is spent on a delegated task is not counted."] : []),
  ].join("\n");
}
