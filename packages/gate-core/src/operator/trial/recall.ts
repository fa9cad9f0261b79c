import * as z from "zod";
import { sharedArrivals } from "../../conversation/arrivals.ts";
import type { GateRuntime } from "../../gate/runtime.ts";
import type { Line } from "../../model/history.ts";
import { groupMessage, type Identity, type Message } from "../../model/message.ts";
import { placeOfRoom } from "../../model/place.ts";
import { flag, type Reader } from "../../store/ledger/reader.ts";
import { DECISION_COLUMNS, type StoredDecision, storedDecision } from "../decisions.ts";
import { hasClassifier } from "./copy.ts";
import type { RecordedLine, Recording } from "./trial.ts";

/** As many as a gateway remembers of a room. */
const MAX_LINES = 200;

const row = storedDecision.extend({ sender: z.string(), calls: z.number(), isCall: flag });
type Row = z.output<typeof row>;
type Room = Pick<Message, "agent" | "place">;

/** A room's latest lines, each under the number of its decision. */
export interface Recalled {
  readonly recording: Recording;
  readonly lines: ReadonlyMap<number, RecordedLine>;
  /** It comes from the ledger's text, which lacks the agent's replies and people's names. */
  readonly isPartial: boolean;
}

export function selfOf({ services }: GateRuntime, agent: string): Identity {
  return services.host?.agents().find(({ id }) => id === agent) ?? { id: agent, names: [] };
}

/** For a line whose message is no longer in memory. */
function messageFrom(line: Line, room: Room): Message {
  const { id, at, text, senderId, name, handle, isBot, to, repliesTo, media } = line;
  return groupMessage({
    ...{ ...room, id, at, text, sender: { id: senderId, name, handle, isBot } },
    mention: to.includes(room.agent) ? "tag" : "none",
    replyTo: repliesTo === undefined ? undefined : { id: repliesTo },
    media,
  });
}

/** Rebuilds a room from what the gateway remembers, or else from the text in the ledger. */
export async function recall(
  { runtime, ledger }: { runtime: GateRuntime; ledger: Reader },
  wanted: readonly [StoredDecision, ...StoredDecision[]],
): Promise<Recalled> {
  const [{ agent, room: key }] = wanted;
  const room = { agent, place: placeOfRoom(key) };
  const { lines: recent } = runtime.engine;
  const lineOf = ({ messageId: id, at }: StoredDecision): Line | undefined =>
    recent.find({ ...room, id, at: at.getTime() });
  const isPartial = !wanted.some(lineOf);
  const latest = Math.max(...wanted.map(({ id }) => id));
  const rows = await ledger.query(
    row,
    `SELECT ${DECISION_COLUMNS}, sender, calls, calls_agent AS isCall FROM decisions
      WHERE {rows} AND agent = $agent AND NOT is_command AND id <= $last
      ORDER BY at DESC, id DESC LIMIT ${MAX_LINES}`,
    { rooms: [key] },
    { agent, last: isPartial ? latest + MAX_LINES / 2 : Number.MAX_SAFE_INTEGER },
  );

  const lines = new Map<number, RecordedLine>();
  function recorded(message: Message, decision: Row | undefined): RecordedLine {
    const isRight = decision?.mark && decision.mark === "right";
    const line = { at: message.at, message, decision, isRight };
    if (decision) lines.set(decision.id, line);
    return line;
  }
  function fromLedger(decision: Row): RecordedLine[] {
    const { text, at, messageId: id, sender: who, isCall } = decision;
    const facts = { id, at: at.getTime(), sender: { id: who, name: "", isBot: false } };
    const mention = isCall ? "tag" : "none";
    return text ? [recorded(groupMessage({ ...room, ...facts, text, mention }), decision)] : [];
  }
  function fromMemory(): Recording["entries"] {
    const arrivals = [...sharedArrivals(runtime.services.registry).values()];
    const messages = new Map(arrivals.map(({ line, message }) => [line, message]));
    const decisions = new Map(rows.map((each) => [lineOf(each), each]));
    return recent.in(room).map((line) => {
      const { id, at, text, to } = line;
      if (line.self) return { at, reply: { place: room.place, id, text, to, isFromModel: true } };
      return recorded(messages.get(line) ?? messageFrom(line, room), decisions.get(line));
    });
  }

  const recording = {
    original: runtime,
    self: selfOf(runtime, agent),
    hasClassifier: await hasClassifier(runtime, room),
    entries: isPartial ? rows.toReversed().flatMap(fromLedger) : fromMemory(),
  };
  return { recording, lines, isPartial };
}
