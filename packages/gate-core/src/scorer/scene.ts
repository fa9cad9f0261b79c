import type { History } from "../model/history.ts";
import type { Identity, Message } from "../model/message.ts";
import { addressOf } from "../text/address.ts";
import type { RoomModel } from "./model.ts";
import { requestChance } from "./request.ts";
import {
  NAMING,
  namingOf,
  nicksOf,
  strangerNaming,
  stronger,
  tagsOf,
  type Naming,
} from "./naming.ts";
import { participantsOf, type Participants, type Party } from "./parties.ts";
import { readUtterance, type Utterance } from "./utterance.ts";

/** Only the likeliest people are scored one by one. */
const MAX_CANDIDATES = 4;
/** With no more people than this beside the sender and the bots, a room is a family or a team. */
const SMALL_ROOM = 5;

/** As much of a message as the scorer reads. */
export type Said = Pick<Message, "at" | "sender" | "text" | "mention" | "tagged" | "replyTo">;

interface Candidate {
  readonly party: Party;
  readonly naming: Naming;
  readonly priority: number;
}

/** A message set against its conversation. */
export interface Scene {
  readonly at: number;
  readonly senderId: string;
  readonly history: History;
  readonly utterance: Utterance;
  /** The chance that its words alone are a request to an assistant. */
  readonly request: number;
  readonly participants: Participants;
  /** Its `party` is absent while the agent has not spoken. */
  readonly agent: { readonly party: Party | undefined; readonly naming: Naming };
  /** The other people whom it is most likely for. */
  readonly candidates: readonly Candidate[];
  /** How it names somebody who is not in the history. */
  readonly stranger: Naming;
  /** The strongest way in which it names anybody but the agent, strangers included. */
  readonly otherNaming: Naming;
  /** Sender ids of those whom it plainly addresses. */
  readonly to: readonly string[];
}

export function isCrowded({ participants }: Scene): boolean {
  return participants.others.filter(({ last }) => !last.line.isBot).length > SMALL_ROOM;
}

function priorityOf(party: Party, naming: Naming): number {
  const dealings = party.toSenderWeight + party.fromSenderWeight;
  const isPartner = party.toSender?.rank === 0 || party.fromSender?.rank === 0;
  return naming * 200 + (isPartner ? 100 : 0) + dealings + party.overlap * 25 + 60 / party.last.ago;
}

/** Those whom the channel says that it tags or replies to: sender ids, or a name where none is known. */
function pointedAt({ tagged = [], replyTo, sender }: Said, history: History): readonly string[] {
  if (!replyTo && tagged.length === 0) return tagged;
  const parent =
    history.findLast(({ senderId }) => senderId === replyTo?.id) ??
    history.findLast(({ name }) => name === replyTo?.name);
  const author = parent?.senderId ?? (replyTo?.name === sender.name ? undefined : replyTo?.name);
  return [...tagged, ...(author === undefined ? [] : [author])].filter((id) => id !== sender.id);
}

/** The rules also know the agent's name in its inflected forms, and a nickname learnt just now. */
function agentNaming(
  said: Said,
  utterance: Utterance,
  self: Identity,
  nicks: readonly string[],
): Naming {
  const naming = namingOf(utterance, nicks);
  if (naming === NAMING.commonWord) return naming;
  const address = addressOf(said.text, [self]).get(self.id);
  if (address === "mentioned") return naming === NAMING.subject ? naming : NAMING.mentioned;
  if (address === undefined) return naming;
  return stronger(naming, address === "called" ? NAMING.calledLater : NAMING.unclear);
}

export function sceneOf(
  said: Said,
  history: History,
  self: Identity,
  model: Pick<RoomModel, "vocabulary" | "request">,
): Scene {
  const utterance = readUtterance(said.text, model.vocabulary);
  const participants = participantsOf(history, said.sender.id, utterance);
  const pointed = pointedAt(said, history);
  const tags = tagsOf(utterance);
  const isPointedAt = (id: string): boolean =>
    pointed.includes(id) || (tags.length > 0 && tags.includes(id.toLowerCase()));

  const isForAgent =
    said.mention === "tag" ||
    said.mention === "reply" ||
    isPointedAt(self.id) ||
    (self.senderIds?.some(isPointedAt) ?? false);
  const party = participants.others.find(({ last }) => last.line.self);
  const nicks = party?.last.line.analysis?.nicks ?? nicksOf(self.names);
  const agent = {
    party,
    naming: isForAgent ? NAMING.called : agentNaming(said, utterance, self, nicks),
  };

  const to = agent.naming >= NAMING.opening && said.sender.id !== self.id ? [self.id] : [];
  const everybody: Candidate[] = [];
  let known: Naming = NAMING.none;
  for (const other of participants.others) {
    if (other === party) continue;
    const naming = isPointedAt(other.id)
      ? NAMING.called
      : namingOf(utterance, other.last.line.analysis?.nicks ?? []);
    if (naming >= NAMING.opening) to.push(other.id);
    known = stronger(known, naming);
    everybody.push({ party: other, naming, priority: priorityOf(other, naming) });
  }

  let stranger: Naming = NAMING.none;
  if (stronger(known, agent.naming) < NAMING.nearCalled) {
    stranger = pointed.length + tags.length > 0 ? NAMING.called : strangerNaming(utterance);
    to.push(...pointed);
  }
  return {
    at: said.at,
    senderId: said.sender.id,
    history,
    utterance,
    request: requestChance(model.request, utterance),
    participants,
    agent,
    candidates: everybody.sort((a, b) => b.priority - a.priority).slice(0, MAX_CANDIDATES),
    stranger,
    otherNaming: stronger(known, stranger),
    to,
  };
}
