import { htmlEscape } from "escape-goat";

/** Markup that is ready for the page. A plain string never is. */
export interface Html {
  readonly markup: string;
}

export type Content = string | Html | undefined | false | readonly Content[];

function markupOf(content: Content): string {
  if (!content) return "";
  if (typeof content === "string") return htmlEscape(content);
  return "markup" in content ? content.markup : content.map(markupOf).join("");
}

/** A template in which every string stays text. */
export function safe(parts: TemplateStringsArray, ...contents: readonly Content[]): Html {
  return { markup: String.raw({ raw: parts }, ...contents.map(markupOf)) };
}
