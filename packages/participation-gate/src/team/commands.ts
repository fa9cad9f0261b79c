import { randomUUID } from "node:crypto";
import { roomKey } from "@openclaw-gates/gate-core";
import { type CommandCopy, type Registry, sharedCache } from "@openclaw-gates/gate-core/internal";
import { digest } from "../digest.ts";
import { type Copies, originalOf } from "./copies.ts";

/** Short, since Telegram's menu does not say whether a command named one bot. */
const SAME_COMMAND_MS = 5000;
/** With no number, these mark a decision of the agent that runs them. */
const FOR_EACH_AGENT = /^\s*(?:wrong|right)\b\D*$/iu;

const sharedCommands = sharedCache<Copies[]>({
  name: "participation.commands",
  version: 1,
  bound: { max: 500 },
});

/** The gate's settings and records are the whole team's, so the first agent to get a command answers it. */
export function isAnswered(registry: Registry, command: CommandCopy): boolean {
  const { agent, place, senderId, args, at } = command;
  if (FOR_EACH_AGENT.test(args)) return false;
  const key = digest(JSON.stringify([roomKey(place), senderId, args.trim()]));
  const commands = sharedCommands(registry).get(key) ?? [];
  sharedCommands(registry).set(key, commands);
  const copy = { agent, at, ticket: randomUUID() };
  return originalOf(commands, copy, SAME_COMMAND_MS, (copies) => copies).tickets.size > 1;
}
