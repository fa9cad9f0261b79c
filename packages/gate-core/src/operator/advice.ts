import type { Remedy } from "../gate/past-decision.ts";
import { chatKey, placeOfRoom } from "../model/place.ts";
import { DECISION_COLUMNS, storedDecision } from "./decisions.ts";
import type { Result, ToolRequest } from "./request.ts";
import { applySetting } from "./set.ts";

/** Marks in one chat that must call for the same change. */
const MIN_AGREEING = 3;
const MAX_MARKS = 500;

export interface Advice extends Remedy {
  readonly room: string;
}

const chatOf = (room: string): string => chatKey(placeOfRoom(room));

/** For each chat, the setting that most of its marks call for. This needs no scores. */
export async function adviceFromMarks({
  ledger,
  selection,
  runtime,
}: ToolRequest): Promise<Advice[]> {
  const marked = await ledger.query(
    storedDecision,
    `SELECT ${DECISION_COLUMNS} FROM decisions INDEXED BY decisions_marked
      WHERE mark IS NOT NULL AND mark <> 'right' AND {rows} ORDER BY at DESC LIMIT ${MAX_MARKS}`,
    selection,
  );
  return [...Map.groupBy(marked, ({ room }) => chatOf(room))].flatMap(([room, decisions]) => {
    const remedies = decisions
      .flatMap((decision) => runtime.logic.remedyFor?.({ ...decision, text: undefined }) ?? [])
      .filter(({ isCommand }) => !isCommand);
    const groups = [...Map.groupBy(remedies, ({ key, effect }) => `${key} ${effect}`).values()];
    const [most = []] = groups.sort((a, b) => b.length - a.length);
    const middle = most.toSorted((a, b) => Number(a.value) - Number(b.value))[
      Math.floor(most.length / 2)
    ];
    const isAgreed = most.length >= MIN_AGREEING && 2 * most.length > decisions.length;
    return middle && isAgreed ? { ...middle, room } : [];
  });
}

/** Says the advice, and with `apply` carries it out for each chat. */
export function act(
  { runtime, audience, args }: ToolRequest,
  advice: readonly Advice[],
  data: object,
): Result {
  const byChat = new Map(advice.map((each) => [chatOf(each.room), each]));
  const lines = [...byChat].map(([chat, { key, value, effect }]) => {
    if (args.apply) applySetting(runtime, placeOfRoom(chat), key, value);
    const name = audience.quote(runtime.engine.roomNames.labelOf(chat));
    return `In ${name}, ${args.apply ? `${key} is now` : `set ${key} to`} ${value}. That ${effect}.`;
  });
  const next = args.apply
    ? "unset and the key takes it back."
    : "Nothing was changed. The same command with --apply does it.";
  return {
    data: { ...data, advice: [...byChat.values()], applied: args.apply === true },
    lines: [...lines, next],
  };
}
