import { setImmediate } from "node:timers/promises";
import type { Reading } from "@openclaw-gates/reader";
import type { ReplyEvent } from "../../conversation/events.ts";
import type { Setting } from "../../gate/past-decision.ts";
import type { GateRuntime } from "../../gate/runtime.ts";
import { claims, type Decision } from "../../model/decision.ts";
import type { Situation } from "../../model/history.ts";
import type { Identity, Message } from "../../model/message.ts";
import type { Answer } from "../../providers/classifier.ts";
import type { LineReader } from "../../reading/shared-reader.ts";
import { readCommandText } from "../../text/command-text.ts";
import { applySetting } from "../set.ts";
import { copyOf, lacksAnswer } from "./copy.ts";

const FREE = { inputTokens: 0, outputTokens: 0 };

/** Somebody's line, with what became of it. */
export interface RecordedLine {
  /** When the gate got it. */
  readonly at: number;
  readonly message: Message;
  /** Absent where this gate did not judge it. */
  decision?: Pick<Decision, "verdict" | "reason" | "step" | "score" | "calls"> & {
    readonly failure?: string;
  };
  /** Whether that was right, if a mark or a label says. */
  isRight?: boolean;
}

interface RecordedReply {
  readonly at: number;
  readonly reply: Omit<ReplyEvent, "self">;
}

/** A stretch of one chat, which can be played again. */
export interface Recording {
  /** Its config, settings and lessons are the starting point. It is never changed. */
  readonly original: GateRuntime;
  readonly self: Identity;
  readonly hasClassifier: boolean;
  /** Every sender counts as an owner. */
  readonly trustsAll?: boolean;
  readonly entries: (RecordedLine | RecordedReply)[];
}

/** What a line came to in one playing. */
interface Played {
  readonly situation: Situation;
  readonly decision: Decision;
  readonly side: "passed" | "claimed" | "undecided";
}

type Playing = ReadonlyMap<RecordedLine, Played>;

export interface Trial {
  readonly setting: Setting;
  /** The lines that it moves, each with where to. */
  readonly moved: ReadonlyMap<RecordedLine, Played["side"]>;
}

export interface Trials {
  /** With no setting changed. */
  readonly asItIs: Playing;
  readonly trials: readonly Trial[];
}

export function sideOf({ decision }: RecordedLine): Played["side"] | undefined {
  return decision && (claims(decision.verdict) ? "claimed" : "passed");
}

/** What the classifier said at the time, as far as the decision shows it. */
function answerGiven({ decision }: RecordedLine): Promise<Answer> | undefined {
  if (!decision?.calls || decision.failure) return undefined;
  const { step, score, reason } = decision;
  // Only a yes goes on to a wait or a budget, which then gives its own reason.
  const bare = reason === "classifier_false" ? 0 : 1;
  const probability = step === "classifier" ? (score ?? bare) : bare;
  return Promise.resolve({ kind: "probability", probability, usage: FREE });
}

/** A setting changes a reading only through the agent's names and whom it answered. */
function readingOnce(reader: LineReader): LineReader {
  const readings = new Map<string, Promise<Reading>>();
  return {
    prepare: () => undefined,
    read(passage) {
      const { self, lines } = passage;
      const key = JSON.stringify([
        self.names,
        lines.at(-1),
        lines.flatMap((it) => (it.self ? it.to : [])),
      ]);
      const reading = readings.get(key) ?? reader.read(passage);
      readings.set(key, reading);
      return reading;
    },
  };
}

interface Means {
  readonly reader: LineReader;
  /** The lines about which the classifier may be asked, each with its answer once it has been. */
  readonly askable: Map<RecordedLine, Promise<Answer> | undefined>;
}

async function play(recording: Recording, means: Means, setting?: Setting): Promise<Playing> {
  const { original, self, hasClassifier, trustsAll = false, entries } = recording;
  const { reader, askable } = means;
  const first = entries.find((entry) => "message" in entry);
  const played = new Map<RecordedLine, Played>();
  if (!first) return played;
  let [now, current] = [first.at, first];
  const copy = copyOf(original, {
    ...{ now: () => now, reader, hasClassifier },
    answer(...about) {
      const known = answerGiven(current) ?? askable.get(current);
      if (known || !askable.has(current)) return known;
      return askable.set(current, original.logic.classifier?.ask(...about)).get(current);
    },
  });
  const { engine, logic, services, gate } = copy;
  services.settings.set("mode", "enforce", undefined, "global");
  // A replay's lines may lie in many threads, and a gateway's all lie in one.
  const isOnePlace = entries.every(
    (it) => ("reply" in it ? it.reply : it.message).place.thread === first.message.place.thread,
  );
  const place = isOnePlace ? first.message.place : { ...first.message.place, thread: undefined };
  if (setting?.isCommand)
    logic.replayCommand?.(`${setting.key} ${setting.value}`, first.message, undefined);
  else if (setting) applySetting(copy, place, setting.key, setting.value);

  try {
    for (const entry of entries) {
      // A gateway must go on answering meanwhile.
      await setImmediate();
      now = entry.at;
      await logic.waiting?.tick(now);
      if ("reply" in entry) engine.reply({ ...entry.reply, self });
      else if (!entry.decision) engine.lines.add(entry.message, self);
      else {
        const { message } = (current = entry);
        const typed = message.isCommand ? readCommandText(message.text, self.names) : undefined;
        if (typed?.name === gate.command) logic.replayCommand?.(typed.args, message, undefined);
        const named = logic.identify?.(self, message.place) ?? self;
        const situation = { message, history: engine.lines.in(message), self: named };
        const onSettled = (decision: Decision): void => {
          const sure = claims(decision.verdict) ? "claimed" : "passed";
          const side = hasClassifier && lacksAnswer(decision) ? "undecided" : sure;
          played.set(entry, { situation, decision, side });
        };
        const outcome = await engine.message({
          message,
          self,
          isOwner: () => trustsAll,
          onSettled,
        });
        if (outcome.decision && !outcome.isHeld) onSettled(outcome.decision);
      }
    }
    await logic.waiting?.tick(Number.MAX_VALUE);
    return played;
  } finally {
    await logic.close?.();
  }
}

/**
 * Plays a recording as it is, and then with each setting that the gate suggests for the wrong lines.
 * With `ask`, those lines alone may go to the classifier, once each.
 */
export async function trySettings(
  recording: Recording,
  wrong: readonly RecordedLine[],
  ask = false,
): Promise<Trials> {
  const { logic, reader } = recording.original;
  const askable: Means["askable"] = new Map(ask ? wrong.map((line) => [line, undefined]) : []);
  const means = { reader: readingOnce(reader), askable };
  const asItIs = await play(recording, means);
  const suggested = wrong.flatMap((line) => {
    const played = asItIs.get(line);
    if (!played || played.side !== sideOf(line)) return [];
    return logic.settingsToTry?.(played.situation, played.decision) ?? [];
  });
  const trials: Trial[] = [];
  for (const setting of new Map(suggested.map((it) => [`${it.key} ${it.value}`, it])).values()) {
    const moved = [...(await play(recording, means, setting))].flatMap(([line, { side }]) =>
      side === asItIs.get(line)?.side ? [] : [[line, side] as const],
    );
    trials.push({ setting, moved: new Map(moved) });
  }
  return { asItIs, trials };
}
