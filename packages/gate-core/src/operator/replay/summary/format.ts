/** A part of the summary, which the terminal and the page both show. */
export interface Block {
  readonly title: string;
  /** The first is the heading. */
  readonly rows: readonly (readonly string[])[];
  readonly notes?: readonly string[];
}

/** Names one of the two extremes between which a classifier would land. */
export function ifUndecided(outcome: string): string {
  return `If all undecided are ${outcome}`;
}

/** Always to one decimal, so that a column lines up. */
export function percent(part: number, total: number): string {
  return total === 0 ? "-" : `${((100 * part) / total).toFixed(1)}%`;
}

/** Columns of figures are set to the right. */
function table(rows: Block["rows"]): string {
  const columns = (rows[0] ?? []).map((_, index) => ({
    width: Math.max(...rows.map((row) => row[index]?.length ?? 0)),
    isFigures: index > 0 && rows.slice(1).every((row) => /^[-$\d]/.test(row[index] ?? "")),
  }));
  const lines = rows.map((row) =>
    columns.map(({ width, isFigures }, index) => {
      const cell = row[index] ?? "";
      return isFigures ? cell.padStart(width) : cell.padEnd(width);
    }),
  );
  return lines.map((cells) => `  ${cells.join("  ")}`.trimEnd()).join("\n");
}

export function asText({ title, rows, notes = [] }: Block): string {
  return [title, table(rows), ...notes.map((note) => `  ${note}`)].join("\n");
}
