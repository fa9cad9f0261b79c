import { join } from "node:path";
import * as z from "zod";
import { covers, type Erasure } from "../model/erasure.ts";
import type { Log } from "../model/log.ts";
import type { Identity } from "../model/message.ts";
import { agentRoomKey, type Place } from "../model/place.ts";
import { LONGEST_OPEN_QUESTION_MS } from "../reading/exchange.ts";
import { ownLineOf, type OwnReply } from "../reading/lines.ts";
import { readRecords, recordPath, removeRecords } from "../store/record-folder.ts";
import { writeVersionedFile } from "../store/versioned-file.ts";
import { hasQuestionMark } from "../text/phrases.ts";
import type { RecentLines } from "./recent-lines.ts";

/** The reader needs some words to go by. No model is shown them. */
const STAND_INS = { question: "Which would you like?", statement: "Here it is." };

const lastReply = z.object({
  version: z.literal(1),
  agent: z.string(),
  place: z.object({ channel: z.string(), chat: z.string(), thread: z.string().optional() }),
  at: z.number(),
  to: z.array(z.string()).readonly(),
  hasAsked: z.boolean(),
});

/** Whom the agent last answered in each group, and whether it asked. It outlasts a restart, and holds no text. */
export class LastReplies {
  readonly #folder;

  constructor(stateDir: string) {
    this.#folder = join(stateDir, "replies");
  }

  save(agent: string, place: Place, { at, to, text }: OwnReply): void {
    const hasAsked = hasQuestionMark(text);
    const reply: z.output<typeof lastReply> = { version: 1, agent, place, at, to, hasAsked };
    writeVersionedFile(recordPath(this.#folder, agentRoomKey(reply)), reply);
  }

  restore(lines: RecentLines, agents: readonly Identity[], now: number, log: Log): void {
    removeRecords(this.#folder, lastReply, ({ at }) => now - at > LONGEST_OPEN_QUESTION_MS);
    for (const reply of readRecords(this.#folder, lastReply, log)) {
      if (lines.in(reply).some(({ self }) => self)) continue;
      const self = agents.find(({ id }) => id === reply.agent) ?? { id: reply.agent, names: [] };
      const text = reply.hasAsked ? STAND_INS.question : STAND_INS.statement;
      lines.restore(reply, { ...ownLineOf({ ...reply, text }, self), isStandIn: true });
    }
  }

  erase(erasure: Erasure): void {
    removeRecords(this.#folder, lastReply, ({ place, to }) =>
      [undefined, ...to].some((id) => covers(erasure, place, id)),
    );
  }
}
