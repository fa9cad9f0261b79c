import type { Gate, GateLogic } from "../../gate/gate.ts";
import type { ReportData } from "./data.ts";
import { type Content, type Html, safe } from "./html.ts";

/** All that a page is drawn from. */
export interface Report {
  readonly gate: Pick<Gate, "name" | "kind" | "reasons">;
  readonly data: ReportData;
  /** `all rooms`, one room, or `a replay`. */
  readonly source: string;
  readonly threshold?: GateLogic["threshold"];
  /** A replay's lines by their label. */
  readonly labels?: ReadonlyMap<string, { count: number; claimed: number }>;
  readonly note?: string;
}

export function section(title: string, body: Content, note?: string): Html {
  return safe`<section><h2>${title}</h2>${body}${note && safe`<p>${note}</p>`}</section>`;
}

export function table(headings: readonly string[], rows: readonly (readonly Content[])[]): Html {
  const head = headings.map((heading) => safe`<th>${heading}</th>`);
  const body = rows.map((cells) => safe`<tr>${cells.map((cell) => safe`<td>${cell}</td>`)}</tr>`);
  return safe`<table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`;
}
