import {
  type Gate,
  type GateLogic,
  type Identity,
  type Message,
  type Place,
  type Review,
  roomOverrides,
  rule,
  type Services,
  type Step,
  type Turn,
} from "@openclaw-gates/gate-core";
import {
  addingNames,
  isSureCall,
  type ModelChoice,
  passCall,
  reasonsWith,
  roomSettings,
} from "@openclaw-gates/gate-core/internal";
import type * as z from "zod";
import { describeAttention, whenAddressed } from "./attention/attention.ts";
import { onlyWhenCalledCommand } from "./attention/only-when-called.ts";
import { snoozeCommand } from "./attention/snooze.ts";
import type { RoomContext } from "./context.ts";
import { aboutRoom, checkDescription, descriptionOf } from "./description.ts";
import { Learning } from "./learning/learning.ts";
import { lessSure, marksReview } from "./learning/second-look.ts";
import { learningHooks, learnings } from "./learning/teaching.ts";
import { createMemory, type Memory } from "./memory.ts";
import { notifyCommand } from "./notices/command.ts";
import { Notices } from "./notices/notices.ts";
import { Probes, type Probing } from "./probes/probes.ts";
import type { RoomFinding, RoomReason } from "./reasons.ts";
import { settingsToTry } from "./remedies.ts";
import { type RoomGateConfig, type RoomPolicy, roomPolicy } from "./settings.ts";
import { type Judging, roomClassifier, roomClassifierStep } from "./steps/classifier.ts";
import { floodReview } from "./steps/flood.ts";
import * as local from "./steps/local-steps.ts";
import { courtesy, furtherLine } from "./steps/manners.ts";
import { answer, emergency, forAgent, forPerson } from "./steps/reader-verdicts.ts";
import { describeVoiceNotes, transcribing } from "./steps/voice-notes.ts";
import { TYPED_KEYS } from "./typed-keys.ts";
import type { Standby } from "./waiting/held-messages.ts";

type RoomStep = Step<RoomReason>;

export interface RoomOptions extends Pick<GateLogic, "timeoutMs" | "logDecisions" | "threshold"> {
  readonly gate: Pick<Gate, "id" | "name" | "command" | "terminalCommand" | "priority" | "reasons">;
  /** The schema of an entry under `rooms`. */
  readonly roomSchema: z.ZodObject;
  readonly model: ModelChoice;
  readonly probing: Probing;
  /** Adds the gate's own names for the agent. */
  identify(self: Identity): Identity;
  /** True where the reader alone may not pass a line, as it knows no roles and no operator's criteria. */
  asksAbout(turn: Turn): boolean;
}

/** The parts of a room gate. Each gate lists the steps and reviews itself, in its own order. */
export interface Room {
  /** Tells the held lines and the room's lessons of the message. It always abstains, and goes first. */
  readonly listen: RoomStep;
  /** Skips thanks, "never mind" and "be quiet". */
  readonly courtesy: RoomStep;
  /** Passes tags, replies and calls by name. */
  readonly addressed: RoomStep;
  /** Passes an emergency, but for in an addressed-only room. */
  readonly emergency: RoomStep;
  /** Passes what surely answers the agent's question. */
  readonly answer: RoomStep;
  /** Passes everything where the host has already filtered by mention. */
  readonly mentionRequired: RoomStep;
  /** Passes a further piece of a line, and skips a person's answer to a held one. */
  readonly furtherLine: RoomStep;
  /** Settles every line while the agent answers only when addressed. */
  readonly attention: RoomStep;
  /** Skips a command that the host, its plugins and its skills do not have. */
  readonly otherBotsCommand: RoomStep;
  /** Skips bare emoji and stickers, and judges an attachment that has no words. */
  readonly wordless: RoomStep;
  /** Settles what lies beyond the reader's two thresholds. */
  readonly scorer: RoomStep;
  /** Skips a line that tags only somebody else. */
  readonly taggedOthers: RoomStep;
  /** Asks the classifier about the rest, where the room allows that. */
  classifier<Reason extends string>(judging: Judging<Reason>): Step<Reason>;
  /** Lets the room's marks turn a matter of judgement. It goes before budgets. */
  readonly marks: Review<RoomReason>;
  /** Caps one sender's turns. */
  readonly flood: Review<RoomReason>;
  /** If the line is then skipped, asks again later whether the agent is to answer after all. */
  standBy(turn: Turn, standby: Standby): void;
  /** What an agent is for, in one line that is yet to be quoted. */
  descriptionOf(agent: Identity): string | undefined;
  /** Lines for a prompt: the room's name and purpose, where it has them. */
  about(message: Message): string[];
  /** The rest of the gate's logic, none of which decides but the fallback. */
  readonly logic: Omit<GateLogic<RoomReason>, "steps" | keyof Memory["hooks"]> &
    Required<
      Pick<GateLogic<RoomReason>, "reads" | "fallback" | "describe" | "checks" | "transcribe">
    > &
    Memory["hooks"];
}

export function createRoom(config: RoomGateConfig, services: Services, options: RoomOptions): Room {
  const { gate, timeoutMs, logDecisions, threshold } = options;
  const policyAt = (place: Place): RoomPolicy => roomPolicy(config, services, place);
  const chosen = roomClassifier(config, services, options.model);
  const probes = chosen && new Probes(chosen, services, options, () => notices.checkSoon());
  const classifier = probes?.classifier;
  const reasons = reasonsWith(gate.reasons);
  const room: RoomContext = { gate, reasons, config, services, classifier, policyAt };
  const modeAt: GateLogic["modeAt"] = (place) =>
    roomOverrides(config.rooms, place).mode ?? config.mode;
  const isEnforcedAt = (place: Place): boolean =>
    (services.settings.resolve("mode", place)?.value ?? modeAt(place)) === "enforce";
  const learning = new Learning(room, services.original && learnings.get(services.original));
  const { waiting, following, hooks } = createMemory(room, learning, { ...options, isEnforcedAt });
  const notices: Notices = new Notices(room, { gate, probes, isEnforcedAt });
  const namers = new WeakMap<readonly string[], ReturnType<typeof addingNames>>();

  const step = (run: (turn: Turn, policy: RoomPolicy) => RoomFinding | undefined): RoomStep =>
    rule((turn) => run(turn, policyAt(turn.message.place)));

  function addressed(turn: Turn): RoomFinding | undefined {
    if (!isSureCall(turn.call)) return undefined;
    return learning.isNickname(turn)
      ? { verdict: "speak", reason: "nickname" }
      : passCall(turn.call);
  }

  function scorer(turn: Turn): RoomFinding | undefined {
    const policy = policyAt(turn.message.place);
    const passing = forAgent(turn);
    if (passing && policy.classifier && options.asksAbout(turn)) return undefined;
    const found = passing ?? (policy.skipOthers ? forPerson(turn) : undefined);
    return found && lessSure(found, learning.marksAt(turn));
  }

  function withRoomNames(self: Identity, place: Place | undefined): Identity {
    const names = place && policyAt(place).names;
    if (!names) return self;
    const namer = namers.get(names) ?? addingNames(names);
    namers.set(names, namer);
    return namer(self);
  }

  return {
    listen: rule((turn) => {
      following.hear(turn);
      notices.heard(turn);
      if (!turn.isResumed) learning.observe(turn);
      return undefined;
    }),
    courtesy: rule((turn) => courtesy(room, turn, following.relationOf(turn))),
    addressed: rule(addressed),
    emergency: step((turn, policy) => (policy.isAddressedOnly ? undefined : emergency(turn))),
    answer: rule(answer),
    mentionRequired: rule(local.mentionRequired),
    furtherLine: rule((turn) => furtherLine(turn, following.relationOf(turn))),
    attention: rule((turn) => whenAddressed(room, turn)),
    otherBotsCommand: rule(local.otherBotsCommand),
    wordless: rule((turn) => local.wordless(room, turn)),
    scorer: { name: "scorer", run: scorer },
    taggedOthers: step(local.taggedOthers),
    classifier: (judging) => roomClassifierStep(room, judging, probes),
    marks: marksReview(reasons, (turn) => learning.marksAt(turn)),
    flood: floodReview(room),
    standBy: (turn, standby) => waiting.standBy(turn, standby),
    descriptionOf: (agent) => descriptionOf(room, agent),
    about: (message) => aboutRoom(room, message),
    logic: {
      ...{ ...hooks, ...learningHooks(room, learning) },
      ...{ timeoutMs, logDecisions, threshold, classifier, waiting, modeAt },
      start() {
        hooks.start();
        notices.start();
      },
      close() {
        notices.close();
        hooks.close();
      },
      reads: (heard) => local.needsReading(heard, policyAt(heard.message.place)),
      fallback: (turn, failed) => local.whenUnsure(turn, policyAt(turn.message.place), failed),
      identify(self, place, message) {
        const named = withRoomNames(options.identify(self), place);
        return message ? learning.named(message, named) : named;
      },
      commands: {
        snooze: snoozeCommand(services, gate.command),
        only: onlyWhenCalledCommand(services, gate.command),
        notify: notifyCommand(room),
      },
      decidesWithoutModel: config.whenUnsure !== "speak",
      views: async () => (await import("./tools/dashboard/views.ts")).ROOM_VIEWS,
      roomIds: Object.keys(config.rooms),
      roomKeys: {
        schema: options.roomSchema,
        typed: TYPED_KEYS,
        at: (place) => roomSettings(config.rooms, services.settings, place),
      },
      settingsToTry: (line, decision) =>
        settingsToTry(line, decision, { policy: policyAt(line.message.place), threshold }),
      checks(id) {
        const agent = services.host?.agents().find((each) => each.id === id) ?? { id, names: [] };
        return Promise.resolve([checkDescription(room, options.identify(agent))]);
      },
      transcribe: transcribing(room),
      describe: (place) => [...describeAttention(room, place), ...describeVoiceNotes(room)],
    },
  };
}
