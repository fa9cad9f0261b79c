import type { Decision, Verdict } from "../../decision/decision.ts";
import { silentLog } from "../../decision/log.ts";
import type { Gate, GateConfig } from "../../gate/gate.ts";
import { createRuntime, type GateRuntime } from "../../gate/runtime.ts";
import type { Services } from "../../gate/services.ts";
import { isCommandText } from "../../room/command-text.ts";
import { clip, type Message, type Sender } from "../../room/message.ts";
import type { Place } from "../../room/place.ts";
import { noLedger } from "../../state/ledger.ts";
import { createRegistry } from "../../state/registry.ts";
import { memoryScopedState } from "../../state/scoped-state.ts";
import type { Transcript, TranscriptLine } from "./transcript.ts";

const NOBODY: Sender = { id: "someone", name: "someone", isBot: false };

/** What became of one line. */
export interface Outcome {
  readonly message: Message;
  readonly decision: Decision;
  /** `ask`: it would go to the classifier, and there is none. */
  readonly verdict: Verdict | "ask";
  readonly reason: string;
}

export interface Setup {
  readonly gate: Gate;
  readonly config: GateConfig;
  readonly agent: string;
  readonly local: boolean;
  /** Absent without `--model`. */
  readonly classifier?: Services["classifier"];
}

/** A gate of its own for one room, on that room's clock. */
export interface Player {
  readonly runtime: GateRuntime;
  /** Records one of the agent's lines, and returns whom it answered. */
  say(line: TranscriptLine): readonly string[];
  /** Records anybody else's line at once, so the next need not wait for this decision. */
  hear(line: TranscriptLine): Promise<Outcome>;
}

export function createPlayer(
  { gate, config, agent, local, classifier }: Setup,
  room: Pick<Transcript, "place" | "isDirect" | "names">,
): Player {
  let now = 0;
  let count = 0;
  const settings = memoryScopedState();
  settings.set("mode", "enforce", undefined, "global");
  const runtime = createRuntime(gate, config, {
    log: silentLog,
    now: () => now,
    registry: createRegistry(),
    settings,
    ledger: noLedger,
    classifier: classifier ?? (() => undefined),
    whenUnsure: local ? "local" : undefined,
  });
  const self = { id: agent, names: room.names };
  const lastSpeakers = new Map<string | undefined, string>();
  const isOwner = (): boolean => true;

  /** Moves the clock to the line, and gives it an id that no other line has. */
  function advance(line: TranscriptLine): { id: string; place: Place } {
    now = line.at;
    count += 1;
    const id = `#${count}`;
    const thread = gate.kind === "router" && !line.sender ? id : line.thread;
    return { id, place: thread === undefined ? room.place : { ...room.place, thread } };
  }

  return {
    runtime,
    say(line) {
      const { id, place } = advance(line);
      const last = lastSpeakers.get(line.thread);
      const to = line.to ?? (last === undefined ? [] : [last]);
      const reply = { id, at: line.at, text: line.text, to };
      runtime.rooms.replied(agent, place, reply, runtime.logic.identify?.(self) ?? self);
      return to;
    },
    async hear(line) {
      const { id, place } = advance(line);
      const message: Message = {
        id,
        at: line.at,
        place,
        agent,
        isDirect: room.isDirect,
        sender: line.sender ?? NOBODY,
        text: clip(line.text).trim(),
        isCommand: isCommandText(line.text),
        mention: line.mention ?? "none",
        tagged: line.tagged,
        replyTo: line.replyTo,
        media: line.media,
        mentionRequired: false,
      };
      lastSpeakers.set(line.thread, message.sender.id);
      const decision = await runtime.judge(message, self, isOwner);
      if (!decision) throw new Error("A replay's gate is always on.");
      return decision.failure === "no_classifier" && !local
        ? { message, decision, verdict: "ask", reason: "no_classifier" }
        : { message, decision, verdict: decision.verdict, reason: decision.reason };
    },
  };
}
