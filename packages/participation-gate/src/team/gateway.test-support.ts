import type { Identity, Message, Question } from "@openclaw-gates/gate-core";
import { groupMessage, type Resumed } from "@openclaw-gates/gate-core/internal";
import { createRegistry, testRoom, type TestRoomOptions } from "@openclaw-gates/gate-core/testing";
import { participationGate } from "../gate.ts";
import { hostOf, readerOf, scores } from "../team.test-support.ts";

export const ADA: Identity = { id: "ada", names: ["Ada"], roleSummary: "code, builds and deploys" };
export const BO: Identity = { id: "bo", names: ["Bo"], roleSummary: "billing: invoices, refunds" };
export const CY: Identity = { id: "cy", names: ["Cy"], roleSummary: "the office: desks, parcels" };
export const PLACE = { channel: "telegram", chat: "-100" };

/** A classifier that knows, from the words of the new message. */
export function knowing({ input }: Question): string {
  const line = input.slice(input.lastIndexOf("New message"));
  const subjects = { Ada: /build|staging/u, Bo: /invoice/u, Cy: /desk/u };
  const meant = Object.entries(subjects).filter(([, subject]) => subject.test(line));
  return scores(Object.fromEntries(meant.map(([name]) => [name, 0.95])));
}

/** A turn of an agent's main model. */
interface MainTurn {
  readonly agent: string;
  readonly text: string;
  readonly note: string;
  readonly resumed?: Resumed;
}

export interface TeamGateway extends Pick<
  ReturnType<typeof testRoom>,
  "runtime" | "questions" | "log"
> {
  readonly turns: MainTurn[];
  /** Gives a line to these agents, and resolves to the ids of those that get a turn at once. Mara is the owner. */
  say(
    name: string,
    text: string,
    more?: Partial<Message>,
    to?: readonly Identity[],
  ): Promise<string[]>;
  /** Resolves once any hand-off has been made. */
  reply(agent: Identity, text: string): Promise<void>;
  wait(seconds: number): Promise<unknown>;
}

/** One gate for all the agents, as in a gateway, with a host that takes messages back. */
export function teamGateway(options: TestRoomOptions = {}, agents = [ADA, BO, CY]): TeamGateway {
  const turns: MainTurn[] = [];
  let [now, lastId] = [Date.UTC(2026, 0, 15, 12), 0];

  async function dispatch(message: Message, resumed?: Resumed): Promise<string[]> {
    const self = agents.find(({ id }) => id === message.agent) ?? ADA;
    const isOwner = (): boolean => message.sender.name === "Mara";
    const context = (): string => JSON.stringify(message);
    const { effect } = await runtime.engine.message({ message, self, isOwner, context, resumed });
    if (effect.kind !== "pass") return [];
    turns.push({ agent: self.id, text: message.text, note: effect.note ?? "", resumed });
    return [self.id];
  }

  const { runtime, questions, log } = testRoom(participationGate, {
    answer: knowing,
    ...options,
    config: { mode: "enforce", ...(options.config as object) },
    services: {
      ...{ registry: createRegistry(), host: hostOf(agents), reader: readerOf(), now: () => now },
      async resume([context = ""], resumed) {
        await dispatch(JSON.parse(context) as Message, resumed);
      },
      ...options.services,
    },
  });

  return {
    ...{ runtime, questions, log, turns },
    async say(name, text, more, to = agents) {
      const line = { id: String((lastId += 1)), at: (now += 1000), place: PLACE, text };
      const sender = { id: name, name, isBot: false };
      const copies = to.map(({ id }) => groupMessage({ ...line, sender, agent: id, ...more }));
      return (await Promise.all(copies.map((copy) => dispatch(copy)))).flat();
    },
    async reply(self, text) {
      now += 1000;
      runtime.engine.reply({ self, place: PLACE, text, isFromModel: true });
      await new Promise(setImmediate);
    },
    async wait(seconds) {
      now += seconds * 1000;
      return runtime.logic.waiting?.tick();
    },
  };
}
