import { type History, ownLineOf, withLine } from "@openclaw-gates/gate-core/internal";
import type { Room, Row } from "../data/room.ts";
import type { Random } from "../random.ts";
import { identityOf, lineOfRow } from "./episode.ts";

const ANSWERING_MS = 35 * 60_000;
/** A gateway takes the agent to answer the last line that reached it, which may be the wrong one. */
const STRAY_LINES = 0.15;

/** A row, and the lines before it. */
export interface Moment {
  readonly row: Row;
  readonly history: History;
}

/** The room's moments, but for the agent's own lines. */
export function momentsOf({ agent, rows }: Room, random: Random): Moment[] {
  const self = identityOf(agent);
  let history: History = [];
  let asked: Row | undefined;
  return rows.flatMap((row) => {
    const before = history;
    if (row.self) {
      const answered = asked && row.at - asked.at < ANSWERING_MS ? [asked.sender] : [];
      history = withLine(history, ownLineOf({ ...row, to: row.to ?? answered }, self));
      return [];
    }
    if (row.label !== "other" || random() < STRAY_LINES) asked = row;
    history = withLine(history, lineOfRow(row, history, self));
    return { row, history: before };
  });
}
