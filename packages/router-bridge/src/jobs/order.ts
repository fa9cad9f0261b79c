import { createHash, randomUUID } from "node:crypto";
import { type Place, roomKey } from "@openclaw-gates/gate-core";
import type { Attachment, ReplyAddress } from "@openclaw-gates/gate-core/internal";
import type { BackendName } from "../config.ts";
import type { Spoken } from "../language/say.ts";
import type { JobRecord } from "./store.ts";

/** Two agents get one message this close together, by the clock of the channel or the gateway. */
const SAME_MESSAGE_MS = 15_000;

/** A request for a job, from a message or from `/router run`. */
export interface Order extends Spoken {
  readonly text: string;
  /** What the backend gets, where that is more than the sender's own text. */
  readonly brief?: string;
  readonly attachments?: readonly Attachment[];
  readonly backend: BackendName;
  /** The job whose message it replies to. It runs in that job's repository and session. */
  readonly follows?: JobRecord;
  readonly place: Place;
  readonly agent: string;
  readonly sessionKey?: string;
  readonly senderId?: string;
  readonly messageId?: string;
  readonly at: number;
  readonly address?: ReplyAddress;
  /** The native agent can take it, if the backend fails before it starts. */
  readonly canHandBack: boolean;
  /** A command must be answered within its hold. */
  readonly needsReply?: boolean;
  /** Answers while the message is held. False when the host did not take the text. */
  reply(text: string): boolean;
}

function hash(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("base64url").slice(0, 22);
}

/** Enough to know a job's asker again. */
export function senderKey({ channel }: Pick<Place, "channel">, senderId: string): string {
  return hash(channel, senderId.toLowerCase());
}

export function recordFor(order: Order, now: number): JobRecord {
  const { at, agent, sessionKey, place, address, backend, text, language } = order;
  const room = roomKey(place);
  return {
    id: randomUUID().slice(0, 6),
    messageKey: hash(agent, address?.accountId, room, order.messageId ?? [at, text]),
    contentKey: hash(room, order.senderId, text),
    sender: order.senderId && senderKey(place, order.senderId),
    at,
    agent,
    sessionKey,
    place,
    address,
    backend,
    language,
    state: "queued",
    since: now,
    owed: true,
    task: text,
  };
}

/** Channels may number one message differently for each agent, so those go by its content. */
export function isSameMessage(a: JobRecord, b: JobRecord): boolean {
  if (a.agent === b.agent) return a.messageKey === b.messageKey;
  return a.contentKey === b.contentKey && Math.abs(a.at - b.at) <= SAME_MESSAGE_MS;
}
