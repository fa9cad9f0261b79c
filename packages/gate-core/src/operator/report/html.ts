import { htmlEscape } from "escape-goat";

/** Markup that is ready for the page. A plain string never is. */
export interface Html {
  readonly markup: string;
}

type Content = string | Html | undefined | false | readonly Content[];

function markupOf(content: Content): string {
  if (!content) return "";
  if (typeof content === "string") return htmlEscape(content);
  return "markup" in content ? content.markup : content.map(markupOf).join("");
}

/** A template in which every string stays text. */
export function safe(parts: TemplateStringsArray, ...contents: readonly Content[]): Html {
  return { markup: String.raw({ raw: parts }, ...contents.map(markupOf)) };
}

export function section(title: string, body: Content, note?: Content): Html {
  return safe`<section><h2>${title}</h2>${body}${note && safe`<p>${note}</p>`}</section>`;
}

export function table(headings: readonly string[], rows: readonly (readonly Content[])[]): Html {
  const head = headings.map((heading) => safe`<th>${heading}</th>`);
  // A narrow page shows a cell's heading beside it.
  const cell = (content: Content, at: number): Html =>
    safe`<td data-heading="${headings[at]}">${content}</td>`;
  const body = rows.map((cells) => safe`<tr>${cells.map(cell)}</tr>`);
  return safe`<table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`;
}
