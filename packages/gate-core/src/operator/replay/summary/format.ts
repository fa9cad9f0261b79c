/** Always to one decimal, so that a column lines up. */
export function percent(part: number, total: number): string {
  return total === 0 ? "-" : `${((100 * part) / total).toFixed(1)}%`;
}

/** The first row is the heading. Columns of figures are set to the right. */
export function table(rows: readonly (readonly string[])[]): string {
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
