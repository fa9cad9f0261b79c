import type { Transcript, TranscriptLine } from "@openclaw-gates/chat-exports";
import { LRUCache } from "lru-cache";
import { HOST_COMMANDS } from "../../channels/host-commands.ts";
import type { Decision, Verdict } from "../../model/decision.ts";
import type { Gate, GateConfig } from "../../gate/gate.ts";
import type { PastDecision } from "../../gate/past-decision.ts";
import { createRuntime, type GateRuntime } from "../../gate/runtime.ts";
import { offlineServices, type Services } from "../../gate/services.ts";
import { isCommandText, readCommandText, unaddressedCommand } from "../../text/command-text.ts";
import { clip, groupMessage, type Message, type Sender } from "../../model/message.ts";
import { type Place, roomKey } from "../../model/place.ts";
import { noLedger } from "../../store/ledger/ledger.ts";
import { LIVE_MEDIA } from "./live-media.ts";

/** The time on the wall is only for showing. */
type Line = Omit<TranscriptLine, "wallClock">;

/** More than the engine remembers. */
const REMEMBERED_IDS = 2000;
const NOBODY: Sender = { id: "someone", name: "someone", isBot: false };

/** What became of one line. */
export interface Outcome {
  readonly message: Message;
  readonly decision: Decision;
  /** `ask`: it would go to the classifier, and there is none. */
  readonly verdict: Verdict | "ask";
  readonly reason: string;
  /** It is still held. This object changes when that ends. */
  readonly isHeld: boolean;
  /** The id of a skipped message that this one shows to be a likely miss. */
  readonly showsMissOf?: string;
}

export interface Setup {
  readonly gate: Gate;
  readonly config: GateConfig;
  readonly agent: string;
  readonly local: boolean;
  /** The owner's. */
  readonly timeZone?: string;
  /** The chat commands of the plugins beside this gate. */
  readonly commands?: readonly string[];
  /** Absent without `--model`. */
  readonly classifier?: Services["classifier"];
  /** What the players of one team share. */
  readonly shared?: Pick<Services, "registry" | "settings" | "agents">;
}

/** A gate of its own for one room, on that room's clock. */
export interface Player {
  readonly runtime: GateRuntime;
  /** Moves the clock to the line, and ends the waits that are over by then. */
  tick(line: Line): Promise<unknown> | undefined;
  /** Has the reader start on lines that are yet to come. */
  prepare(lines: readonly Line[]): void;
  /** Records one of the agent's lines, and returns whom it answered. */
  say(line: Line): readonly string[];
  /** Records anybody else's line at once, so the next need not wait for this decision. */
  hear(line: Line): Promise<Outcome>;
}

export function createPlayer(
  { gate, config, agent, local, classifier, commands = [], timeZone, shared }: Setup,
  room: Pick<Transcript, "place" | "isDirect" | "names"> &
    Partial<Pick<Transcript, "name" | "path">>,
): Player {
  let now = 0;
  let count = 0;
  let last: PastDecision | undefined;
  const usedIds = new LRUCache<string, true>({ max: REMEMBERED_IDS });
  const shownMisses = new WeakMap<Message, string>();
  const services = offlineServices({
    ledger: { ...noLedger, missed: ({ id }, shownBy) => void (id && shownMisses.set(shownBy, id)) },
    now: () => now,
    ...(classifier && { classifier }),
    ...(timeZone && { timeZone: () => timeZone }),
    isLocal: local,
    ...shared,
  });
  services.settings.set("mode", "enforce", undefined, "global");
  const runtime = createRuntime(gate, config, services);
  const self = { id: agent, names: room.names };
  const known = new Set([...HOST_COMMANDS, gate.command, ...commands]);
  // A file that does not name its room stands in for it, and no model is told a file's name.
  const roomName = room.path?.endsWith(room.name ?? "") ? undefined : room.name;
  const isOwner = (): boolean => true;

  /** Moves the clock to the line, and gives it an id that no other line has. */
  function advance(line: Line): { id: string; place: Place } {
    now = line.receivedAt ?? line.at;
    // A thread finds the line that it grew from by that line's own id.
    const id = usedIds.has(String(line.id)) ? `#${(count += 1)}` : String(line.id);
    usedIds.set(id, true);
    // A list of requests with no senders is no conversation.
    const thread = runtime.kind.followsRoom || line.sender ? line.thread : id;
    return { id, place: thread === undefined ? room.place : { ...room.place, thread } };
  }

  function outcomeOf(message: Message, decision: Decision, isHeld = false): Outcome {
    const isMoot = decision.verdict === "skip" && decision.step === "rule";
    return decision.failure === "no_classifier" && !local && !isMoot
      ? { message, decision, isHeld, verdict: "ask", reason: "no_classifier" }
      : {
          message,
          decision,
          isHeld,
          verdict: decision.verdict,
          reason: decision.reason,
          showsMissOf: shownMisses.get(message),
        };
  }

  return {
    runtime,
    tick(line) {
      now = line.receivedAt ?? line.at;
      return runtime.logic.waiting?.tick(now);
    },
    prepare(lines) {
      const texts = lines.map(({ text }) => clip(text).trim());
      if (!room.isDirect) runtime.engine.prepare(texts, self, room.place);
    },
    say: (line) => runtime.engine.reply({ ...advance(line), self, text: line.text, to: line.to }),
    async hear(line) {
      const { at, sender = NOBODY, mention = "none", tagged, replyTo, quote, media } = line;
      const { id, place } = advance(line);
      const [text, { isDirect }] = [clip(line.text).trim(), room];
      const name = unaddressedCommand({ text, isDirect, mention }, self);
      const isOtherBots = name !== undefined && !known.has(name);
      const isCommand = isCommandText(text) && !isOtherBots;
      const message = groupMessage({
        id,
        at,
        place,
        agent,
        isDirect,
        sender,
        text,
        isCommand,
        mention,
        tagged,
        replyTo,
        quote: quote && { text: quote.text, media: quote.media && LIVE_MEDIA[quote.media] },
        roomName,
        media: media && LIVE_MEDIA[media],
      });
      // A replay runs only the commands that bear on later verdicts. The gate is always on in one.
      const { name: typed, args = "" } = (isCommand && readCommandText(text, self.names)) || {};
      if (typed === gate.command) runtime.logic.replayCommand?.(args, message, last);
      const onSettled = (final: Decision): void =>
        void Object.assign(outcome, outcomeOf(message, final));
      const { decision, isHeld } = await runtime.engine.message({
        message,
        self,
        isOwner,
        onSettled,
      });
      if (!decision) throw new Error("A replay's gate is always on.");
      const outcome = outcomeOf(message, decision, isHeld);
      const where = { room: roomKey(place), agent, messageId: id };
      if (!isCommand) last = { ...decision, ...where, id: 0, at: new Date(at), text };
      return outcome;
    },
  };
}
