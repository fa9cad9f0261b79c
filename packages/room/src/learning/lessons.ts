import { hash, randomBytes } from "node:crypto";
import * as z from "zod";

const word = z.object({
  hash: z.string(),
  /** Only where the operator allows text on the disk. */
  spelling: z.string().optional(),
  /** Its uses for the agent, less those for people. */
  weight: z.number(),
  forms: z.array(z.enum(["opens", "greeted", "closes", "retried"])),
  resemblesName: z.boolean(),
  /** Somebody in the room has this name. */
  isPerson: z.boolean().optional(),
  /** When the last line that counted was written. */
  at: z.number(),
});

const mark = z.object({
  /** The decision's number and time. A number alone may be given again. */
  id: z.number(),
  at: z.number(),
  /** 1 asks for more answers, -1 for fewer, and 0 is about a word alone. */
  direction: z.number(),
  /** Of the line's wording, where the line was still known. */
  fingerprint: z
    .string()
    .regex(/^[\da-f]{16}$/u)
    .optional(),
  /** The hashes of the words that it vouches for, and of those that it takes back. */
  vouches: z.array(z.string()),
  denies: z.array(z.string()),
});

const lessons = z.object({
  version: z.literal(2),
  agent: z.string(),
  chat: z.string(),
  salt: z.string(),
  words: z.array(word),
  marks: z.array(mark),
});

/** Version 1 took its fingerprints from word vectors. They match no line now, and the rest of each mark stays. */
const firstVersion = lessons.extend({ version: z.literal(1) }).transform((old): Lessons => ({
  ...old,
  version: 2,
  marks: old.marks.map((each) => ({ ...each, fingerprint: undefined })),
}));

/** All that one agent has learnt in one chat, as it is stored. */
export const storedLessons = z.union([lessons, firstVersion]);

export type Lessons = z.output<typeof lessons>;
export type Word = z.output<typeof word>;
export type Mark = z.output<typeof mark>;

export function noLessons(agent: string, chat: string): Lessons {
  return {
    version: 2,
    agent,
    chat,
    salt: randomBytes(12).toString("base64url"),
    words: [],
    marks: [],
  };
}

/** Enough to know a folded word again, and different in each room. */
export function hashOf({ salt }: Lessons, folded: string): string {
  return hash("sha256", salt + folded, "base64url").slice(0, 5);
}
