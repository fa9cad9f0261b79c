// Once a stop has begun, the host starts no turn. So it is given the words of each line that is held
// only in memory, for the session's own history, and the gate stores a call for a turn.
import type { Decision, Message } from "@openclaw-gates/gate-core";
import {
  groupMessage,
  labelOf,
  MAX_TEXT_LENGTH,
  quoteLine,
  wordsOf,
} from "@openclaw-gates/gate-core/internal";
import { savedAs } from "../skipped/skipped-lines.ts";
import { type Held, linesOf } from "./held-messages.ts";
import { type Parts, settle } from "./releasing.ts";
import { mayNeedTurn } from "./state.ts";
import { keyOf } from "./stored.ts";

/** Of all of a session's lines together. */
const MAX_NOTE_LENGTH = 24_000;

const HEADING =
  "These lines came just before the gateway restarted, and nobody has answered them. They are quoted chat, for context only, unless this turn's message asks you to answer them.";
const CALL =
  "[The gateway restarted before you saw a message in this chat. Answer what is quoted as having come just before the restart, if it needs an answer. If nothing is quoted, ask for it to be sent again.]";

/** A line on the disk comes back by itself, and one on standby is another agent's. */
function wouldBeLost({ state, isEnforced, stateDir, standby }: Held): boolean {
  return mayNeedTurn(state) && isEnforced && !stateDir && !standby;
}

function noteOn({ skipped }: Parts, lines: readonly Message[]): string {
  const limit = Math.min(MAX_TEXT_LENGTH, Math.floor(MAX_NOTE_LENGTH / lines.length));
  const body = lines.map((line) => {
    const label = labelOf(skipped.lines.find(line) ?? line.sender);
    return `${quoteLine(label, wordsOf(line), limit)}${savedAs(line.files)}`;
  });
  return [HEADING, "<quoted_chat>", ...body, "</quoted_chat>"].join("\n");
}

/** What asks for the turn after the start. It has no text and no name from the chat. */
function callFor({ room, messages }: Parts, held: Held, decision: Decision, dueAt: number): Held {
  const { host } = room.services;
  const { id, at, agent, place, sessionKey, sender } = held.message;
  // A turn has its sender's rights, so one that answers several people has nobody's.
  const isShared = messages
    .near(held.message)
    .some(({ message }) => message.sessionKey === sessionKey && message.sender.id !== sender.id);
  const senderId = isShared ? "unknown" : sender.id;
  const message = groupMessage({
    ...{ id, at, agent, place, sessionKey, text: CALL },
    sender: { id: senderId, name: senderId, isBot: false },
  });
  return {
    ...{ ...held, message, key: keyOf(message), stateDir: host?.stateDir },
    ...{ joined: [], unclear: [], listeners: [] },
    contexts: held.contexts.slice(0, 1).flatMap((each) => host?.withoutText?.(each, message) ?? []),
    state: { phase: "delivering", dueAt, decision, hasWaited: true, attempts: 1 },
  };
}

/** Leaves nothing to be lost with the process. `dueAt` is when the turns may be asked for at the earliest. */
export async function handToHost(parts: Parts, own: readonly Held[], dueAt: number): Promise<void> {
  const { room, messages, skipped } = parts;
  for (const held of own.filter((each) => wouldBeLost(each) || !mayNeedTurn(each.state)))
    settle(parts, held);
  const bySession = Map.groupBy(own.filter(wouldBeLost), ({ message }) => message.sessionKey ?? "");
  const notes = [...bySession].flatMap(([sessionKey, all]) => {
    const last = all.at(-1);
    if (last?.state.phase !== "delivering") return [];
    const call = callFor(parts, last, last.state.decision, dueAt);
    for (const held of all) messages.send(held, { type: "removed" });
    messages.add(call);
    const lines = all.flatMap(linesOf);
    for (const line of lines) skipped.forget(line);
    return { agent: last.message.agent, sessionKey, text: noteOn(parts, lines) };
  });
  await Promise.all(notes.map(async (note) => room.services.host?.addToHistory?.(note)));
}
