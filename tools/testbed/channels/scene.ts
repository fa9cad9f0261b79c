import { expect } from "vitest";
import { mara, type Person } from "../src/cast.ts";
import type { AgentMessage, Capability, Content } from "../src/channels/stand-in.ts";
import type { Conversation, Posted, Room, StandIn } from "../src/channels/stand-in.ts";
import { decisionsOf, type LoggedDecision } from "../src/gates.ts";
import { isLoggedId, namesRoom } from "../src/gateway/logged-id.ts";
import { waitUntil, type TextMatch } from "../src/support/wait.ts";
import type { Rig } from "./rig.ts";

const ROOM_GATES = ["participation-gate", "triage-gate"] as const;
type GateId = (typeof ROOM_GATES)[number];
type Line = Parameters<Conversation["say"]>;

export const AGENT = { tag: "agent" } as const;

/** One behaviour that every channel must show, if it has what the check needs. */
export interface Check {
  readonly title: string;
  readonly needs?: readonly Capability[];
  /** For a way of writing that one channel alone has. */
  readonly channel?: string;
  run(scene: Scene): Promise<void>;
}

/** A conversation, with what the gates made of its lines. */
export interface Watched extends Conversation {
  decision(gate: GateId, line: Posted): Promise<LoggedDecision>;
  /** Both room gates pass the line with no classifier call, and the agent answers right here. */
  answered(...line: Line): Promise<{ line: Posted; answer: AgentMessage }>;
  /** Both room gates skip the line. */
  skipped(...line: Line): Promise<Posted>;
  /** Both room gates skip the line with no classifier call. */
  skippedByRule(...line: Line): Promise<Posted>;
  /** Mara types a command, and it is answered right here. */
  order(command: Content, answer: TextMatch): Promise<AgentMessage>;
}

/** A fresh room on one channel. */
export interface Scene extends Rig {
  readonly standIn: StandIn;
  readonly room: Watched;
  readonly roomId: string;
  /** A word that no other scene uses, by which a model's request or a job is found. */
  readonly mark: string;
  can(capability: Capability): boolean;
  thread(root: Posted): Promise<Watched>;
  topic(opener: Person): Promise<Watched>;
  /** A new topic, or a thread under a line of Mara's. */
  branch(): Promise<Watched>;
  /** What each room gate asked its classifier about the line that holds these words. */
  prompts(words: string): string[];
}

function watch(rig: Rig, channel: string, room: Room, where: Conversation): Watched {
  const decisions = (gate: GateId): LoggedDecision[] =>
    decisionsOf(rig.gateway, gate, `"room":"${channel}:`).filter((it) =>
      namesRoom(it.room, room.id),
    );
  /** Where lines have no ids, a line's decision is the next one after it was said. */
  const countsBefore = new WeakMap<Posted, number[]>();

  async function say(...line: Line): Promise<Posted> {
    const counts = ROOM_GATES.map((gate) => decisions(gate).length);
    const posted = await where.say(...line);
    countsBefore.set(posted, counts);
    return posted;
  }

  const decision: Watched["decision"] = (gate, line) =>
    waitUntil(`${gate} to decide on ${line.id} in ${channel} ${room.id}`, () =>
      decisions(gate).find(({ messageId }, index) =>
        line.id
          ? isLoggedId(messageId, line.id)
          : index === countsBefore.get(line)?.[ROOM_GATES.indexOf(gate)],
      ),
    );

  async function judged(wanted: Partial<LoggedDecision>, ...line: Line): Promise<Posted> {
    const posted = await say(...line);
    for (const gate of ROOM_GATES) {
      const found = await decision(gate, posted);
      expect(found, `${gate}, ${found.reason}: ${JSON.stringify(line[1])}`).toMatchObject(wanted);
      expect(found.failure).toBeUndefined();
    }
    return posted;
  }

  return {
    ...where,
    say,
    decision,
    answered: async (...line) => ({
      line: await judged({ verdict: "speak", calls: 0 }, ...line),
      answer: await where.nextReply(),
    }),
    skipped: (...line) => judged({ verdict: "skip" }, ...line),
    skippedByRule: (...line) => judged({ verdict: "skip", calls: 0 }, ...line),
    async order(command, answer) {
      await where.say(mara, command);
      return where.nextReply(answer);
    },
  };
}

let scenes = 100;

export async function openScene(rig: Rig, standIn: StandIn): Promise<Scene> {
  const mark = `plum${++scenes}`;
  const raw = await standIn.room();
  const can: Scene["can"] = (capability) => standIn.capabilities.includes(capability);
  function inRoom(where: Conversation | undefined): Watched {
    if (!where) throw new Error(`${standIn.channel} declares a capability that its rooms lack.`);
    return watch(rig, standIn.channel, raw, where);
  }
  const room = inRoom(raw);
  const thread: Scene["thread"] = async (root) => inRoom(await raw.thread?.(root));
  const topic: Scene["topic"] = async (opener) => inRoom(await raw.topic?.(opener));
  return {
    ...rig,
    ...{ standIn, room, roomId: raw.id, mark, can, thread, topic },
    branch: async () =>
      can("topics")
        ? topic(mara)
        : thread(await room.skipped(mara, "we had a lovely time at the lake")),
    prompts: (words) =>
      rig.provider.classifier.requests
        .map(({ prompt }) => prompt)
        .filter((prompt) => prompt.slice(prompt.lastIndexOf("New message")).includes(words)),
  };
}
