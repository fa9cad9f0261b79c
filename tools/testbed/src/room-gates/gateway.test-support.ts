import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Decision, Gate, Message } from "@openclaw-gates/gate-core";
import { groupMessage, type Outcome, type Resumed } from "@openclaw-gates/gate-core/internal";
import { type TestRoomOptions, testRoom } from "@openclaw-gates/gate-core/testing";
import { onTestFinished } from "vitest";
import { participationGate } from "../../../../packages/participation-gate/src/gate.ts";
import { triageGate } from "../../../../packages/triage-gate/src/gate.ts";

export interface RoomGate {
  readonly gate: Gate;
  /** Its classifier's two answers. */
  readonly yes: string;
  readonly no: string;
}

export const ROOM_GATES: Readonly<Record<string, RoomGate>> = {
  triage: { gate: triageGate, yes: "RESPOND", no: "SKIP" },
  participation: {
    gate: participationGate,
    yes: '{"participationScore": 0.95}',
    no: '{"participationScore": 0.05}',
  },
};

export const JUNO = { id: "main", names: ["Juno"] };
export const PLACE = { channel: "telegram", chat: "-100" };

const UNSURE = {
  agent: 0.2,
  room: 0,
  person: 0.8,
  urgent: 0,
  answers: 0,
  call: 0,
  thanks: 0,
  coding: 0,
};

/** It is sure of nothing, so every line that no fact settles goes to the classifier. */
export const unsureReader = { read: () => Promise.resolve(UNSURE), prepare: (): void => undefined };

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "gates-room-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A turn of the main model. */
interface MainTurn {
  readonly texts: readonly string[];
  readonly note: string;
}

export interface Hosted {
  readonly room: ReturnType<typeof testRoom>;
  readonly turns: MainTurn[];
  /** Each final decision, with its line's text. */
  readonly records: (Decision & { text: string })[];
  /** The notes that the host was given to keep. */
  readonly kept: string[];
  /** Makes the host refuse held lines. */
  readonly channel: { isDown: boolean };
  say(name: string, text: string, more?: Partial<Message>): Promise<Outcome>;
  /** Stops the gate, with or without notice. */
  stop(how: "orderly" | "crash"): Promise<void>;
}

let lastId = 0;

/** A started gate on the system's clock, in a host that takes held lines back as a gateway does. */
export function hosted(gate: Gate, stateDir: string, options: TestRoomOptions = {}): Hosted {
  const turns: MainTurn[] = [];
  const records: Hosted["records"] = [];
  const kept: string[] = [];
  const channel = { isDown: false };
  let isRunning = true;

  async function dispatch(lines: Message[], resumed?: Resumed): Promise<Outcome> {
    const [message] = lines as [Message];
    const outcome = await engine.message({
      ...{ message, self: JUNO, resumed, isOwner: () => message.sender.name === "Mara" },
      context: () => JSON.stringify(message),
    });
    const { effect } = outcome;
    if (effect.kind === "pass")
      turns.push({ texts: lines.map(({ text }) => text), note: effect.note ?? "" });
    return outcome;
  }

  const nothing = (): void => undefined;
  const room = testRoom(gate, {
    ...options,
    services: {
      now: () => Date.now(),
      host: {
        ...{ stateDir, agents: () => [JUNO], workspaceOf: () => stateDir },
        send: () => Promise.resolve(true),
        tellAgent: () => Promise.resolve(),
        addToHistory: ({ text }) => Promise.resolve(void kept.push(text)),
        withoutText: (_, call) => JSON.stringify(call),
      },
      ledger: {
        ...{ seen: nothing, asked: nothing, mainTurn: nothing, job: nothing },
        record: ({ text }, decision) => void (isRunning && records.push({ ...decision, text })),
        close: () => Promise.resolve(),
      },
      async resume(contexts, resumed) {
        if (channel.isDown || !isRunning) throw new Error("The channel is down.");
        await dispatch(
          contexts.map((each) => JSON.parse(each) as Message),
          resumed,
        );
      },
      ...options.services,
    },
  });
  const { engine, logic } = room.runtime;
  void logic.start?.();
  const leave = engine.join();
  const timer = setInterval(() => void logic.waiting?.tick(), 200);
  onTestFinished(() => clearInterval(timer));

  return {
    ...{ room, turns, records, kept, channel },
    say(name, text, more) {
      const [id, sender] = [String(++lastId), { id: name, name, isBot: false }];
      const facts = { id, at: Date.now(), place: PLACE, agent: JUNO.id, sender, text };
      return dispatch([groupMessage({ ...facts, ...more })]);
    },
    async stop(how) {
      clearInterval(timer);
      if (how === "orderly") await logic.waiting?.stop();
      isRunning = false;
      leave();
      await logic.close?.();
    },
  };
}
