import { createInterface } from "node:readline/promises";
import { setTimeout } from "node:timers/promises";
import { CommandError } from "@openclaw-gates/gate-core";
import {
  asFailure,
  count,
  DEFAULT_TIMEOUT_MS,
  dollars,
  duration,
  type FailureCode,
} from "@openclaw-gates/gate-core/internal";
import {
  createProgress,
  describeCheck,
  type Result,
  START_ALLOWANCE_MS,
  type ToolRequest,
} from "@openclaw-gates/gate-core/tools";
import { describeCost, estimateTokens } from "./cost.ts";
import { describeMarks, isRight, marksOf, type SceneResult, shortcomings } from "./marks.ts";
import { type Judge, playScene } from "./play-scene.ts";
import { type Scene, SCENES } from "./scenes.ts";

/** These are the model's own failings. Any other failure says nothing of it, and ends the grading. */
const UNREADABLE: readonly FailureCode[] = ["malformed", "empty_output", "refused"];
/** A free plan allows fewer calls a minute than there are scenes. */
const BUSY: readonly FailureCode[] = ["rate_limited", "breaker_open"];
const BUSY_PAUSE_MS = 20_000;
const BUSY_TRIES = 4;

async function confirm(): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl-C and Ctrl-D reject.
  const typed = await terminal.question("Go ahead? [y/N] ").catch(() => "");
  terminal.close();
  return /^y(?:es)?$/iu.test(typed.trim());
}

async function judgeScene(scene: Scene, judge: Judge, tries = BUSY_TRIES): Promise<SceneResult> {
  const { decision, failure } = await playScene(scene, judge);
  if (!failure || UNREADABLE.includes(failure.code)) return { scene, decision };
  if (!BUSY.includes(failure.code) || tries === 1) {
    throw new CommandError(`The grading stopped: ${failure.message}. ${failure.fix}`);
  }
  await setTimeout(BUSY_PAUSE_MS);
  return judgeScene(scene, judge, tries - 1);
}

async function judgeAll(judge: Judge): Promise<SceneResult[]> {
  const progress = judge.classifier && createProgress(process.stderr, SCENES.length);
  const results: SceneResult[] = [];
  try {
    for (const scene of SCENES) {
      results.push(await judgeScene(scene, judge));
      progress?.step();
    }
  } finally {
    progress?.clear();
  }
  return results;
}

function report(
  model: string,
  asked: readonly SceneResult[],
  unasked: readonly SceneResult[],
  timeoutMs: number,
): Result {
  const times = asked.map(({ decision }) => decision.durationMs).sort((one, other) => one - other);
  const medianMs = times[times.length >> 1] ?? 0;
  const late = times.filter((ms) => ms > timeoutMs).length;
  const grading = { classifier: marksOf(asked), local: marksOf(unasked), late, timeoutMs };
  const checks = shortcomings(grading);
  const isGoodEnough = checks.length === 0;
  const costs = asked.flatMap(({ decision }) => decision.usage?.costUsd ?? []);
  const costUsd = costs.length > 0 ? costs.reduce((sum, cost) => sum + cost) : undefined;
  const mistakes = asked.filter((result) => !isRight(result)).map(({ scene }) => scene);
  const languages = Object.entries(Object.groupBy(mistakes, ({ language }) => language)).map(
    ([language, scenes = []]) => `${scenes.length} in ${language}`,
  );
  return {
    data: { model, isGoodEnough, ...grading, medianMs, costUsd, checks, mistakes },
    lines: [
      `${model} is ${isGoodEnough ? "" : "not "}good enough for this gate.`,
      `It ${describeMarks(grading.classifier)}.`,
      `The reader ${describeMarks(grading.local)}.`,
      ...(mistakes.length > 0 ? [`The model's mistakes: ${languages.join(", ")}.`] : []),
      `A typical answer took ${duration(medianMs)}.${costUsd ? ` All cost ${dollars(costUsd)}.` : ""}`,
      ...checks.flatMap(describeCheck),
      `${count(asked.length, "scene")}, model-written and model-labelled, show only large differences. Shadow mode shows how it does in your own rooms.`,
    ],
  };
}

/** `doctor --grade`: tries the operator's classifier, with the gate's own prompt, on known scenes. */
export async function grade({ runtime, agent, args, audience }: ToolRequest): Promise<Result> {
  const { classifier, timeoutMs = DEFAULT_TIMEOUT_MS } = runtime.logic;
  if (!classifier) {
    throw new CommandError("--grade is for gates whose classifier decides when the agent speaks.");
  }
  const { model } = await classifier.route(agent).catch((error: unknown) => {
    const { message, fix } = asFailure(error);
    throw new CommandError(`There is no classifier to grade: ${message}. ${fix}`);
  });
  // A late answer still shows the model's judgement, and is counted apart.
  const judge = { runtime, agent, classifier, timeoutMs: timeoutMs + START_ALLOWANCE_MS };
  const estimatedTokens = await estimateTokens(judge);
  if (estimatedTokens === 0) {
    throw new CommandError("This gate's config asks no classifier, so there is none to grade.");
  }
  // Stdout is printed only at the end, and with --json holds nothing else.
  process.stderr.write(`${describeCost(model, estimatedTokens)}\n`);
  if (!args.yes && !(await confirm())) {
    const lines = [`Nothing was asked. To go ahead, run ${audience.prefix} doctor --grade --yes.`];
    return { data: { model, estimatedTokens }, lines, outcome: "nothing" };
  }
  return report(model, await judgeAll(judge), await judgeAll({ runtime, agent }), timeoutMs);
}
