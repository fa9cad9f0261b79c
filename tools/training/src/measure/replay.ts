import { createPlayer, parseConfig } from "@openclaw-gates/gate-core/tools";
import { triageGate } from "../../../../packages/triage-gate/src/gate.ts";
import type { SeatLine } from "../rooms/data.ts";

export interface Decided {
  readonly line: SeatLine;
  readonly verdict: string;
  readonly reason: string;
  isListedMiss?: boolean;
}

export interface ReplayOptions {
  readonly local: boolean;
  readonly config?: object;
  /** An owner marks one in this many of the mistakes as wrong. */
  readonly marksOneIn?: number;
}

/** Runs one seat's lines through triage-gate, as `replay` does. */
export async function replaySeat(
  lines: readonly SeatLine[],
  { local, config = {}, marksOneIn }: ReplayOptions,
): Promise<Decided[]> {
  const names = lines.find(({ self }) => self)?.sender ?? "";
  const player = createPlayer(
    { gate: triageGate, config: parseConfig(triageGate, config), agent: "main", local },
    { place: { channel: "replay", chat: "room" }, isDirect: false, names: [names] },
  );
  const decided: Decided[] = [];
  let mistakes = 0;
  for (const [id, line] of lines.entries()) {
    const { at, text, self, to, sender: name } = line;
    const said = { id, at, text, self, to, sender: { id: name, name, isBot: false } };
    await player.tick(said);
    if (self) {
      player.say(said);
      continue;
    }
    const { verdict, reason, decision, showsMissOf } = await player.hear(said);
    decided.push({ line, verdict, reason });
    const missed =
      showsMissOf && decided.findLast((each) => each.line === lines[Number(showsMissOf)]);
    if (missed) missed.isListedMiss = true;
    const isMistake = line.label === (verdict === "skip" ? "directed" : "other");
    if (marksOneIn && isMistake && mistakes++ % marksOneIn === 0) {
      const marked = {
        ...decision,
        id,
        at: new Date(at),
        room: "replay:room",
        agent: "main",
        text,
      };
      player.runtime.engine.learning.mark(marked, true);
    }
  }
  return decided;
}

/** "96.5% of 200". */
export function share<Item>(items: readonly Item[], holds: (item: Item) => boolean): string {
  if (items.length === 0) return "";
  return `${((100 * items.filter(holds).length) / items.length).toFixed(1)}% of ${items.length}`;
}

export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  return [head, head.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}
