import type { Setting } from "../gate/past-decision.ts";
import { chatKey, placeOfRoom } from "../model/place.ts";
import { DECISION_COLUMNS, type StoredDecision, storedDecision } from "./decisions.ts";
import type { Result, ToolRequest } from "./request.ts";
import { applySetting } from "./set.ts";
import { recall } from "./trial/recall.ts";
import { type RecordedLine, type Trials, trySettings } from "./trial/trial.ts";
import { type Advice, adviceOn, harmOf, sideEffects, turns } from "./trial/verdict.ts";

export type { Advice };

/** Marks in one room that the same change must mend. */
const MIN_AGREEING = 3;
const MAX_MARKS = 100;

type Opened = Pick<ToolRequest, "runtime" | "ledger">;

export interface RoomAdvice extends Setting {
  readonly room: string;
  /** What it does, in whole sentences. */
  readonly effect: string;
}

interface TriedRoom extends Trials {
  readonly room: string;
  /** The decisions that could be tried, by number. */
  readonly lines: ReadonlyMap<number, RecordedLine>;
}

const chatOf = (room: string): string => chatKey(placeOfRoom(room));

async function tryRooms(
  opened: Opened,
  decisions: readonly StoredDecision[],
  ask?: boolean,
): Promise<TriedRoom[]> {
  const rooms: TriedRoom[] = [];
  const groups = Map.groupBy(decisions, ({ agent, room }) => `${agent} ${room}`).values();
  for (const [first, ...more] of opened.runtime.logic.settingsToTry ? groups : []) {
    if (!first) continue;
    const { recording, lines: known, isPartial } = await recall(opened, [first, ...more]);
    const lines = new Map([...known].filter(([id]) => decisions.some((it) => it.id === id)));
    if (lines.size === 0) continue;
    const trials = await trySettings(recording, [...lines.values()], ask);
    // Without the conversation, a trial counts only if it first repeats what happened.
    for (const [id, line] of isPartial ? lines : []) {
      if (trials.asItIs.get(line)?.decision.reason !== line.decision?.reason) lines.delete(id);
    }
    rooms.push({ ...trials, room: first.room, lines });
  }
  return rooms;
}

function untried({ runtime: { logic, gate } }: Opened, { text, reason }: StoredDecision): string {
  if (!logic.settingsToTry) return "This gate has no settings for single rooms to try.";
  if (reason === "dm") return "No setting bears on a direct message.";
  return text
    ? "The conversation around this line is no longer known, so no setting could be tried on it."
    : `This line's text is not known here, so no setting could be tried on it. Next time, send /${gate.command} wrong in the chat soon after the mistake.`;
}

/** For each decision, a setting that turned it in a trial, or why there is none. */
export async function adviceFor(
  opened: Opened,
  decisions: readonly StoredDecision[],
  { ask }: { readonly ask?: boolean } = {},
): Promise<Advice[]> {
  const rooms = await tryRooms(opened, decisions, ask);
  return decisions.map((decision) => {
    const room = rooms.find(({ lines }) => lines.has(decision.id));
    const line = room?.lines.get(decision.id);
    return room && line
      ? adviceOn(opened.runtime.kind, room, line)
      : { words: untried(opened, decision) };
  });
}

/** For each room, the setting that turns most of its marked lines. `untried` counts those that are no longer known. */
export async function adviceFromMarks(
  request: ToolRequest,
): Promise<{ advice: RoomAdvice[]; untried: number }> {
  const { ledger, selection, runtime } = request;
  const marked = await ledger.query(
    storedDecision,
    `SELECT ${DECISION_COLUMNS} FROM decisions INDEXED BY decisions_marked
      WHERE mark IS NOT NULL AND mark <> 'right' AND {rows} ORDER BY at DESC LIMIT ${MAX_MARKS}`,
    selection,
  );
  const rooms = await tryRooms(request, marked);
  const advice = rooms.flatMap((tried): RoomAdvice[] => {
    const lines = [...tried.lines.values()];
    const [best] = tried.trials
      .filter(({ setting }) => !setting.isCommand)
      .map((trial) => ({ trial, mended: lines.filter((line) => turns(trial, line)) }))
      .sort((a, b) => b.mended.length - a.mended.length || harmOf(a.trial) - harmOf(b.trial));
    const many = best?.mended.length ?? 0;
    if (!best || many < MIN_AGREEING || 2 * many <= lines.length) return [];
    const effect = `In a trial that turned ${many} of ${lines.length} marked lines. ${sideEffects(runtime.kind, tried, best.trial, best.mended)}`;
    return [{ ...best.trial.setting, room: tried.room, effect }];
  });
  const tried = rooms.reduce((sum, { lines }) => sum + lines.size, 0);
  return { advice, untried: runtime.logic.settingsToTry ? marked.length - tried : 0 };
}

/** Says the advice, and with `apply` carries it out for each chat. */
export function act(
  { runtime, audience, args }: ToolRequest,
  advice: readonly RoomAdvice[],
  data: object,
): Result {
  const byChat = new Map(advice.map((each) => [chatOf(each.room), each]));
  const lines = [...byChat].map(([chat, { key, value, effect }]) => {
    if (args.apply) applySetting(runtime, placeOfRoom(chat), key, value);
    const name = audience.quote(runtime.engine.roomNames.labelOf(chat));
    return `In ${name}, ${args.apply ? `${key} is now` : `set ${key} to`} ${value}. ${effect}`;
  });
  const next = args.apply
    ? `To take that back, send ${audience.prefix} unset and the setting's name for that room.`
    : "Nothing was changed yet. To go ahead, send the same command with --apply.";
  return {
    data: { ...data, advice: [...byChat.values()], applied: args.apply === true },
    lines: [...lines, next],
  };
}
