import type { CommandRequest, Host, Message, Services } from "@openclaw-gates/gate-core";
import { type Conversation, groupMessage } from "@openclaw-gates/gate-core/internal";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { testRoom, type TestRoom, type TestRoomOptions } from "@openclaw-gates/gate-core/testing";
import { onTestFinished } from "vitest";
import { createFakeRouter, type FakeRouter } from "../../../tools/testbed/src/fake-router/index.ts";
import { type Replies, watchReplies } from "../../../tools/testbed/src/support/wait.ts";
import { routerGate } from "./gate.ts";

const anyLine = groupMessage({
  at: 0,
  agent: "otto",
  place: { channel: "telegram", chat: "-100" },
  sender: { id: "Mara", name: "Mara", isBot: false },
  text: "",
});

export { initRepository } from "../../../tools/testbed/src/support/repository.ts";
export { waitUntil } from "../../../tools/testbed/src/support/wait.ts";

export const FIX = "fix the null check in src/cart.ts";
export const GROUP = { channel: "telegram", chat: "-100" };
const OTTO = { id: "otto", names: ["Otto", "otto_code_bot"] };
const AGENTS = [OTTO, { id: "main", names: ["Juno"] }];

/** The gate between a scripted backend and a stand-in host. Mara is the owner. */
export interface Rig extends Replies<{ readonly text: string }> {
  readonly fake: FakeRouter;
  readonly room: TestRoom;
  readonly workspace: string;
  readonly stateDir: string;
  /** What the native agent is told if it gets a turn now. */
  note(): string | undefined;
  readonly outcomes: readonly string[];
  /** False makes late messages fail. */
  canSend: boolean;
  /** True when the message was kept from the native agent. */
  say(text: string, more?: Partial<Message>, extras?: Partial<Conversation>): Promise<boolean>;
  /** Gives a task, and resolves to its final message. */
  finish(task: string, more?: Partial<Message>): Promise<string>;
  command(args: string, more?: Partial<CommandRequest>): Promise<string>;
  texts(): string[];
  close(): Promise<void>;
}

interface RigOptions extends Pick<TestRoomOptions, "answer"> {
  readonly host?: Partial<Host>;
  /** Shares the backend and the state on disk with an earlier rig. */
  readonly fake?: FakeRouter;
  readonly registry?: Services["registry"];
  readonly reader?: Services["reader"];
}

export function fakeRouter(): FakeRouter {
  const fake = createFakeRouter();
  onTestFinished(() => fake.remove());
  return fake;
}

export function createRig(config: object = {}, options: RigOptions = {}): Rig {
  const { fake = fakeRouter(), registry, answer } = options;
  const [workspace, stateDir] = [join(fake.folder, "repo"), join(fake.folder, "state")];
  mkdirSync(workspace, { recursive: true });
  const messages: { text: string }[] = [];
  const outcomes: string[] = [];
  const address = { channel: "telegram", to: "-100" };
  const reply = (text: string): boolean => messages.push({ text }) > 0;
  const host: Host = {
    stateDir,
    agents: () => AGENTS,
    workspaceOf: () => workspace,
    send: (_, text) => Promise.resolve(rig.canSend && reply(text)),
    tellAgent: () => Promise.resolve(),
    ...options.host,
  };
  const room = testRoom(routerGate, {
    self: OTTO,
    answer,
    config: {
      backendMode: "router-bridge",
      routerCommand: fake.command,
      harnesses: { fake: { command: fake.acpCommand } },
      holdMs: 9000,
      sandbox: "off",
      ...config,
    },
    services: { host, reader: options.reader, ...(registry && { registry }) },
  });
  const { logic, services } = room.runtime;
  Object.assign(services, {
    ledger: {
      ...services.ledger,
      job: ({ outcome }: { outcome: string }) => outcomes.push(outcome),
    },
  });
  let lastId = 0;

  const rig: Rig = {
    ...watchReplies("the chat", () => messages),
    fake,
    room,
    workspace,
    stateDir,
    note: () => room.notes.pop() ?? logic.noteFor?.(anyLine, { isCall: false }),
    outcomes,
    canSend: true,
    async finish(task, more) {
      await rig.say(task, more);
      return (await rig.nextReply(/: (?:done|failed|not started)/u)).text;
    },
    async say(text, more, extras) {
      const message: Message = {
        id: String((lastId += 1)),
        at: services.now(),
        place: GROUP,
        agent: OTTO.id,
        sessionKey: "session",
        isDirect: false,
        sender: { id: "Mara", name: "Mara", isBot: false },
        text,
        isCommand: false,
        mention: "none",
        mentionRequired: false,
        ...more,
      };
      const decision = await room.say(message.sender.id, text, message);
      if (decision?.verdict !== "delegate") return false;
      const conversation = {
        isOwner: () => true,
        wholeText: () => text,
        address,
        reply,
        ...extras,
      };
      return (await logic.apply?.(decision, message, conversation)) ?? false;
    },
    command: (args, more) => room.command("Mara", args, { address, ...more }),
    texts: () => messages.map(({ text }) => text),
    close: async () => logic.close?.(),
  };
  onTestFinished(() => rig.close());
  return rig;
}
