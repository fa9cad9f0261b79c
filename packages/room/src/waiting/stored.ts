import { join } from "node:path";
import type { Decision, Message } from "@openclaw-gates/gate-core";
import { agentRoomKey, type Log, readRecords } from "@openclaw-gates/gate-core/internal";
import * as z from "zod";

const messageShape = z.object({
  at: z.number(),
  agent: z.string(),
  text: z.string(),
  place: z.object({ channel: z.string(), chat: z.string() }),
  sender: z.object({ id: z.string(), name: z.string() }),
});
const decisionShape = z.object({ verdict: z.string(), reason: z.string(), applied: z.boolean() });
const message = z.custom<Message>((value) => messageShape.safeParse(value).success);
const decision = z.custom<Decision>((value) => decisionShape.safeParse(value).success);

const lines = z.object({
  gate: z.string(),
  message,
  /** Its sender's further lines. */
  joined: z.array(message),
  /** For each of those messages, what the host needs to deliver it again. */
  contexts: z.array(z.string()),
  earlier: z.record(z.string(), decision),
  heldAt: z.number(),
});

const dueAt = z.number();
const kind = z.enum(["people", "pieces", "turn", "standby"]);

const current = lines.extend({
  version: z.literal(2),
  /** Names its file. */
  key: z.string(),
  state: z.discriminatedUnion("phase", [
    z.object({ phase: z.literal("judging"), dueAt }),
    z.object({ phase: z.literal("waiting"), dueAt, kind, decision }),
    z.object({
      phase: z.literal("delivering"),
      dueAt,
      decision,
      hasWaited: z.boolean(),
      attempts: z.number(),
    }),
    z.object({ phase: z.literal("ended"), dueAt }),
  ]),
});

export type StoredHold = z.output<typeof current>;

export function keyOf(held: Message): string {
  return `${agentRoomKey(held)} ${held.id ?? held.at}`;
}

const first = lines
  .extend({
    version: z.literal(1),
    kind: z.union([z.literal("classifier"), kind]),
    decision,
    dueAt,
    ending: z.string().optional(),
  })
  .transform(({ kind, decision, dueAt, ending, ...rest }): StoredHold => {
    const open =
      kind === "classifier"
        ? ({ phase: "judging", dueAt } as const)
        : ({ phase: "waiting", dueAt, kind, decision } as const);
    const state = ending ? ({ phase: "ended", dueAt } as const) : open;
    return { ...rest, version: 2, key: `${kind} ${keyOf(rest.message)}`, state };
  });

export const storedHold = z.union([current, first]);

export const heldFolder = (stateDir: string): string => join(stateDir, "held");

export function readStoredHolds(stateDir: string, log: Log): StoredHold[] {
  return readRecords(heldFolder(stateDir), storedHold, log);
}
