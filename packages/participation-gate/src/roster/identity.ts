import type { Identity } from "@openclaw-gates/gate-core";
import * as z from "zod";

export const MAX_COWORKERS = 1000;

/** A roster as its source gives it, before it is known which agent is asking. */
export interface Listing {
  readonly self?: Identity;
  readonly coworkers: readonly Identity[];
}

const word = z.union([z.string().trim(), z.int().transform(String)]).catch("");
const words = z.array(word).transform((all) => [...new Set(all)].filter((each) => each !== ""));

const identity = z.object({
  id: z.string().trim().min(1),
  names: words.refine((names) => names.length > 0),
  roleSummary: z.string().trim().min(1).optional().catch(undefined),
  senderIds: words.optional().catch(undefined),
});

/** Nothing when it lacks an id or a name. */
export function readIdentity(raw: unknown): Identity | undefined {
  return identity.safeParse(raw).data;
}

/** Leaves out what is unusable, and whatever repeats an id. */
export function readCoworkers(raw: readonly unknown[], self: Identity | undefined): Identity[] {
  const byId = new Map<string, Identity>();
  for (const coworker of raw.map(readIdentity)) {
    if (coworker && coworker.id !== self?.id && !byId.has(coworker.id)) {
      byId.set(coworker.id, coworker);
    }
  }
  return [...byId.values()];
}
