import type { Conversation } from "../model/conversation.ts";
import type { Decision } from "../model/decision.ts";
import { GateFailure } from "../model/failure.ts";
import type { CommandRequest } from "../gate/command.ts";
import type { Gate } from "../gate/gate.ts";
import { runCommand } from "../gate/run-command.ts";
import { createRuntime, type GateRuntime, parseConfig } from "../gate/runtime.ts";
import { offlineServices, type Surroundings } from "../gate/services.ts";
import type { Answer, Classifier, Question } from "../providers/classifier.ts";
import { isCommandText } from "../text/command-text.ts";
import { groupMessage, type Identity, type Message } from "../model/message.ts";
import type { Place } from "../model/place.ts";

/** A stand-in for the model: its text, a decision model's probability, or a function that may throw. */
export type ScriptedAnswer =
  string | number | ((question: Question) => string | number | Promise<string | number>);

/** What a test may set. */
export interface TestRoomOptions {
  /** As an operator would write it. */
  readonly config?: unknown;
  /** Without one, there is no classifier. */
  readonly answer?: ScriptedAnswer;
  /** Juno by default. */
  readonly self?: Identity;
  /** The clock's first reading. */
  readonly startAt?: Date;
  /** Replaces services: a `host`, or a `registry` that several gates share. */
  readonly services?: Partial<Surroundings>;
}

/** A gate in a group chat, with no gateway and a clock that only the test moves. Mara is the owner. */
export interface TestRoom {
  readonly runtime: GateRuntime;
  /** What the classifier was asked. */
  readonly questions: readonly Question[];
  readonly log: readonly string[];
  /** What the agent was told before its turns. */
  readonly notes: string[];
  /** Somebody writes, a second after the last line. Nothing where the gate is off. A `conversation` lets it apply. */
  say(
    sender: string,
    text: string,
    more?: Partial<Message>,
    conversation?: Conversation,
  ): Promise<Decision | undefined>;
  /** The agent answers somebody. */
  reply(to: string, text: string, place?: Place): void;
  /** Runs one of the gate's own subcommands, or `on`, `off` or `shadow`. */
  command(sender: string, args: string, more?: Partial<CommandRequest>): Promise<string>;
  wait(seconds: number): void;
  /** Lets time pass, and resolves to the final decisions on the held messages since the last call. */
  release(seconds: number): Promise<(Decision & { text: string })[]>;
}

const JUNO: Identity = { id: "main", names: ["Juno"] };
const GROUP: Place = { channel: "telegram", chat: "-100" };
const OWNER = "Mara";

function scriptedClassifier(script: ScriptedAnswer | undefined, asked: Question[]): Classifier {
  const absent = new GateFailure("no_classifier", "no model is set", "Give the test an answer.");
  return {
    route: () => Promise.resolve({ model: "test/scripted", via: "a script" }),
    async ask(question): Promise<Answer> {
      if (script === undefined) throw absent;
      asked.push(question);
      const answer = typeof script === "function" ? await script(question) : script;
      const usage = { inputTokens: 100, outputTokens: 1 };
      return typeof answer === "number"
        ? { kind: "probability", probability: answer, usage }
        : { kind: "text", text: answer, usage };
    },
  };
}

/** Runs a gate in a made-up group chat. */
export function testRoom(gate: Gate, options: TestRoomOptions = {}): TestRoom {
  const { self = JUNO } = options;
  const questions: Question[] = [];
  const log: string[] = [];
  const notes: string[] = [];
  let now = options.startAt?.getTime() ?? Date.UTC(2026, 0, 15, 12);
  let lastId = 0;
  const settled: (Decision & { text: string })[] = [];
  const services = offlineServices({
    log: { info: (line) => log.push(line), warn: (line) => log.push(`warning: ${line}`) },
    now: () => now,
    classifier: () => scriptedClassifier(options.answer, questions),
    ...options.services,
  });
  const runtime = createRuntime(gate, parseConfig(gate, options.config), services);

  return {
    runtime,
    questions,
    log,
    notes,
    async say(name, text, more, conversation) {
      const message = groupMessage({
        id: String((lastId += 1)),
        at: (now += 1000),
        place: GROUP,
        agent: self.id,
        sender: { id: name, name, isBot: false },
        text,
        isCommand: isCommandText(text),
        ...more,
      });
      const isOwner = (): boolean => name === OWNER;
      const onSettled = (decision: Decision): void => void settled.push({ ...decision, text });
      const due = runtime.logic.waiting?.tick();
      if (due) await due;
      const event = { message, self, isOwner, conversation, onSettled };
      const { effect, decision } = await runtime.engine.message(event);
      if (effect.kind === "pass" && effect.note) notes.push(effect.note);
      return decision;
    },
    reply(to, text, place = GROUP) {
      now += 1000;
      runtime.engine.reply({ self, place, text, to: [to], isFromModel: true });
    },
    command(sender, args, more) {
      const who = { senderId: sender, isBot: false, isOwner: sender === OWNER, hasOwner: true };
      const request = { args, place: GROUP, agent: self.id, ...who, ...more };
      return runCommand(runtime, request, () => Promise.resolve({}));
    },
    async release(seconds) {
      now += seconds * 1000;
      await runtime.logic.waiting?.tick();
      return settled.splice(0);
    },
    wait(seconds) {
      now += seconds * 1000;
    },
  };
}
