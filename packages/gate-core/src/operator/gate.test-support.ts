import { onTestFinished } from "vitest";
import * as z from "zod";
import type { Decision } from "../model/decision.ts";
import type { CommandRequest } from "../gate/command.ts";
import type { Gate, GateLogic } from "../gate/gate.ts";
import { runCommand } from "../gate/run-command.ts";
import type { GateRuntime } from "../gate/runtime.ts";
import type { Host, Services } from "../gate/services.ts";
import type { Message } from "../model/message.ts";
import type { Place } from "../model/place.ts";
import { temporaryFolder } from "../store/folder.test-support.ts";
import { ledgerConfig } from "../store/ledger/config.ts";
import { openLedger } from "../store/ledger/writer.ts";
import type { Ledger } from "../store/ledger/ledger.ts";
import { ledgerPath } from "../store/ledger/schema.ts";
import { type ScriptedAnswer, type TestRoom, testRoom } from "../testing/test-room.ts";
import { operatorCommands } from "./chat.ts";
import type { HostSettings } from "./context.ts";
import { type Printed, runInTerminal } from "./terminal.ts";
import { type Tool, toolsOf } from "./tools.ts";

/** `number` is the argument of `wrong`. */
type Flags = Readonly<Record<string, string | boolean | undefined>>;

function argvOf(flags: Flags): string[] {
  return Object.entries(flags).flatMap(([name, value]) => {
    if (typeof value !== "string") return value ? [`--${name}`] : [];
    return name === "number" ? [value] : [`--${name}`, value];
  });
}

export const FAMILY: Place = { channel: "telegram", chat: "-100" };
export const WORK: Place = { channel: "telegram", chat: "-200" };

const config = z.object({
  mode: z.enum(["enforce", "shadow"]).default("enforce"),
  whenUnsure: z.enum(["speak", "skip"]).default("speak"),
  ledger: ledgerConfig,
});

const SOUND_HOST: HostSettings = {
  channels: [],
  hasOwner: true,
  usesRoomEvents: false,
  enabledPlugins: [],
  namesakes: [],
};

export interface OperatedOptions {
  readonly config?: z.input<typeof config>;
  /** By default a line that ends in "=3" scores 0.3, and any other question is answered RESPOND. */
  readonly answer?: ScriptedAnswer | null;
  readonly gate?: Pick<Gate, "kind">;
  readonly logic?: Partial<GateLogic>;
  readonly host?: Partial<HostSettings>;
  readonly services?: Partial<Services>;
}

export interface Operated extends Pick<TestRoom, "questions" | "wait"> {
  readonly runtime: GateRuntime;
  readonly ledger: Ledger;
  readonly path: string;
  readonly log: readonly string[];
  /** Tells the ledger what the host layer would. */
  say(sender: string, text: string, more?: Partial<Message>): Promise<Decision | undefined>;
  chat(
    sender: string,
    args: string,
    more?: Partial<CommandRequest> & { isDirect?: boolean },
  ): Promise<string>;
  terminal(subcommand: string, flags?: Flags): Promise<Printed>;
  json(subcommand: string, flags?: Flags): Promise<Record<string, unknown>>;
}

/** Passes tags, skips a thumbs-up, and holds its classifier's score against 5 out of 10. */
function sampleGate(options: OperatedOptions): Gate<z.output<typeof config>> {
  return {
    id: "sample-gate",
    name: "Sample Gate",
    description: "A gate for tests.",
    command: "sample",
    priority: 1,
    reasons: {
      reaction: { words: "it is only an emoji or a sticker", isIntended: true },
      addressed_only: "nobody called the agent, and here it answers only then",
    },
    config,
    ...options.gate,
    create({ whenUnsure }, services) {
      const classifier = services.classifier({ settingName: "model" });
      return {
        classifier,
        threshold: { setting: "confidenceThreshold", scale: 10 },
        ...(whenUnsure === "skip" && {
          decidesWithoutModel: true,
          fallback: () => ({ verdict: "skip", reason: "addressed_only" }),
        }),
        steps: [
          {
            name: "rule",
            run({ message: { mention, text } }) {
              if (mention === "tag") return { verdict: "speak", reason: "tagged" };
              return text === "👍" ? { verdict: "skip", reason: "reaction" } : undefined;
            },
          },
          {
            name: "classifier",
            async run(turn) {
              const question = { system: "", criterion: "", input: turn.message.text };
              const answer = await classifier?.ask(question, {
                agent: "main",
                signal: turn.signal,
              });
              if (answer?.kind !== "probability") return undefined;
              turn.spend({ ...answer.usage, costUsd: 0.001 });
              const scored = { score: answer.probability, threshold: 0.5 };
              return answer.probability >= 0.5
                ? { verdict: "speak", reason: "classifier_true", ...scored }
                : { verdict: "skip", reason: "classifier_false", ...scored };
            },
          },
        ],
        ...options.logic,
      };
    },
  };
}

const byLastDigit: ScriptedAnswer = ({ input }) => {
  const digit = /=(\d)$/u.exec(input)?.[1];
  return digit === undefined ? "RESPOND" : Number(digit) / 10;
};

/** A small gate with a real ledger, and its commands in chat and in the terminal. Mara is the owner. */
export function operatedGate(options: OperatedOptions = {}): Operated {
  const stateDir = temporaryFolder();
  const log: string[] = [];
  const write = (line: string): void => void log.push(line);
  const ledger = openLedger({
    stateDir,
    config: config.parse(options.config ?? {}).ledger,
    log: { info: write, warn: write },
    now: () => runtime.services.now(),
  });
  onTestFinished(() => ledger.close());
  const agents: Host["agents"] = () => [{ id: "main", names: ["Juno"] }];
  const room = testRoom(sampleGate(options), {
    config: options.config,
    answer: options.answer === null ? undefined : (options.answer ?? byLastDigit),
    services: { ledger, host: { stateDir, agents } as Host, ...options.services },
  });
  const runtime: GateRuntime = room.runtime;
  const context = { settings: () => Promise.resolve({ ...SOUND_HOST, ...options.host }) };

  const say: Operated["say"] = (sender, text, more) => {
    const at = runtime.services.now();
    const facts = { place: FAMILY, isDirect: false, isCommand: false, mentionRequired: false };
    const message = { at, ...facts, mention: "none", ...more } as Message;
    if (!message.isCommand) ledger.seen(message.place, at);
    return room.say(sender, text, more);
  };
  const terminal: Operated["terminal"] = (subcommand, flags = {}) =>
    runInTerminal(toolsOf({})[subcommand] as Tool, argvOf(flags), () => runtime, context);

  return {
    ...room,
    runtime,
    ledger,
    log,
    path: ledgerPath(stateDir),
    say,
    terminal,
    json: async (subcommand, flags) =>
      JSON.parse((await terminal(subcommand, { ...flags, json: true })).stdout) as Record<
        string,
        unknown
      >,
    async chat(sender, args, { isDirect = false, ...more } = {}) {
      const place = isDirect ? { channel: "telegram", chat: sender } : (more.place ?? FAMILY);
      await say(sender, `/sample ${args}`, { place, isDirect, isCommand: true });
      const who = { isBot: false, isOwner: sender === "Mara", hasOwner: true };
      const request = { args, place, agent: "main", ...who, ...more };
      return runCommand(runtime, request, () =>
        Promise.resolve(operatorCommands(runtime, context)),
      );
    },
  };
}
