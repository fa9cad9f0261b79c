// An iPhone copies messages just as it exports them, so only their times tell a paste from the chat.
import { DAY_MS, MINUTE_MS } from "../time.ts";
import { parseMessage } from "./whatsapp-content.ts";

const HOUR_MS = 60 * MINUTE_MS;
/** A message that arrives late may be listed after one that is this much newer. */
const LATE_MS = MINUTE_MS;
/** Clocks go back by an hour when summer time ends, before this time of night. */
const NIGHT_MS = 4 * HOUR_MS;
/** More older messages than this are a stretch of the chat itself. */
const MAX_PASTED = 200;

/** A line that begins with a date and time, and the lines after it that do not. */
export interface Block {
  /** Its first line's number. */
  readonly id: number;
  readonly wallClock: number;
  readonly stamp: string;
  /** The first is without its stamp. */
  readonly lines: string[];
  /** The time that its own text begins with, as a paste does. */
  readonly pastedTime?: number;
}

/** Hears the number of each line that is read as pasted, or that may have been and is not. */
export type PasteListener = (finding: "pasted" | "unsure", line: number) => void;

function isMessage({ lines }: Block): boolean {
  return parseMessage(lines, true) !== undefined;
}

/** Whether the chat itself might step back from the one to the other. */
function isUsualStep(from: Block, to: Block): boolean {
  const step = from.wallClock - to.wallClock;
  return step <= LATE_MS || (step <= HOUR_MS && from.wallClock % DAY_MS < NIGHT_MS);
}

/** Adds to a message those after it that are older than it, since they were pasted into it. */
export async function* joinPastes(
  blocks: AsyncIterable<Block>,
  tell: PasteListener = () => undefined,
): AsyncGenerator<Block> {
  let open: Block | undefined;
  let timeBefore: number | undefined;
  let older: Block[] = [];
  // A paste from a phone whose clock is ahead leaves the chat itself looking older.
  let isAhead = false;

  function* close(arePasted: boolean): Generator<Block> {
    if (!open) return;
    const [first] = older;
    if (first && arePasted) {
      for (const { id } of older) tell("pasted", id);
      const pasted = older.map(({ stamp, lines }) => stamp + lines.join("\n"));
      yield { ...open, lines: [...open.lines, ...pasted] };
    } else {
      if (first !== undefined || open.pastedTime !== undefined) tell("unsure", (first ?? open).id);
      yield* [open, ...older];
    }
    timeBefore = (arePasted ? open : (older.at(-1) ?? open)).wallClock;
    isAhead = (open.pastedTime ?? 0) > open.wallClock || (isAhead && !first);
    [open, older] = [undefined, []];
  }

  function canBeIn(message: Block, block: Block): boolean {
    if (isAhead || older.length > MAX_PASTED || !isMessage(block)) return false;
    return older.length > 1 || message.pastedTime !== undefined || !isUsualStep(message, block);
  }

  for await (const block of blocks) {
    if (open && block.wallClock < open.wallClock && (older.length > 0 || isMessage(open))) {
      older.push(block);
      if (!canBeIn(open, block)) yield* close(false);
    } else {
      for (const each of close(true)) yield each;
      open = block;
    }
  }
  // If they follow on from the message before, the one between may be what was pasted.
  const followOn = timeBefore !== undefined && (older[0]?.wallClock ?? 0) >= timeBefore;
  yield* close(open?.pastedTime !== undefined || !followOn);
}
