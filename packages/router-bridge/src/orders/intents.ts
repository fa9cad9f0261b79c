import { fold, type Language, splitWords, withoutNames } from "@openclaw-gates/gate-core/internal";
import type { OrderPart } from "./order-parts.ts";
import { ORDER_PHRASES } from "./phrases.ts";

type Words = ReturnType<typeof splitWords>;

/** What a short line about some work under way, or just done, asks for. */
type Intent =
  | Exclude<OrderPart, "work" | "helper" | "use" | "avoid" | "leadIns" | "padding">
  /** "Stop the job", which needs no name to be understood. A bare "stop" is `stop`. */
  | "stopWork"
  /** For the coding agent, against it, and whether it is in use. */
  | "handOver"
  | "noHandOver"
  | "handOverStatus";

const MAX_LENGTH = 120;
const PAUSE = /[,.!:;、。،—–]| -/u;

/** One language's phrases, a word to a level. */
interface PhraseNode {
  part?: OrderPart;
  readonly next: Map<string, PhraseNode>;
}

function treeOf(orders: Readonly<Record<OrderPart, string>>): PhraseNode {
  const root: PhraseNode = { next: new Map() };
  for (const [part, phrases] of Object.entries(orders) as [OrderPart, string][]) {
    for (const phrase of phrases.split("|")) {
      let node = root;
      for (const word of splitWords(fold(phrase)).words) {
        const child = node.next.get(word) ?? { next: new Map() };
        node.next.set(word, child);
        node = child;
      }
      node.part ??= part;
    }
  }
  return root;
}

// Made on first use, since most rooms give no such orders.
let trees: readonly (readonly [Language, PhraseNode])[] | undefined;

/** The parts that make up the whole text, or nothing if a word is left over. */
function partsOf({ words, gaps }: Words, tree: PhraseNode): Set<OrderPart> | undefined {
  const parts = new Set<OrderPart>();
  for (let at = 0; at < words.length;) {
    let longest: { part: OrderPart; end: number } | undefined;
    let node = tree.next.get(words[at] ?? "");
    for (let end = at + 1; node; end++) {
      if (node.part) longest = { part: node.part, end };
      node = PAUSE.test(gaps[end] ?? "") ? undefined : node.next.get(words[end] ?? "");
    }
    if (!longest) return undefined;
    const { part, end } = longest;
    // "No, merge it" is an order, but "no merge" and "merge it, no" are not.
    const leadsIn = part === "no" && at === 0 && PAUSE.test(gaps[end] ?? "");
    parts.add(part);
    if (part === "no" && !leadsIn) parts.add("avoid");
    at = end;
  }
  return parts;
}

function intentIn(parts: Set<OrderPart>): Intent | undefined {
  const [isAgainst, namesWork] = [parts.delete("avoid"), parts.delete("work")];
  const isFor = parts.delete("use");
  parts.delete("leadIns");
  parts.delete("padding");
  if (parts.has("helper")) {
    if (isAgainst || parts.has("stop")) return "noHandOver";
    if (parts.has("status")) return "handOverStatus";
    return isFor ? "handOver" : undefined;
  }
  const [says, denies] = [parts.delete("yes"), parts.delete("no")];
  const [order, another] = [...parts] as (Intent | undefined)[];
  if (order === undefined && denies) return says ? undefined : "no";
  if (another !== undefined || isAgainst) return undefined;
  if (order === undefined) return says ? "yes" : undefined;
  return order === "stop" && namesWork ? "stopWork" : order;
}

/** All of a text's words must be of one language, since one language's padding may be another's "not". */
function readingsOf(
  text: string,
  names: readonly string[],
): { language: Language; intent: Intent }[] {
  if (text.length > MAX_LENGTH) return [];
  const said = splitWords(withoutNames(text, names, fold));
  trees ??= Object.entries(ORDER_PHRASES).map(([language, orders]) => [
    language as Language,
    treeOf(orders),
  ]);
  return trees.flatMap(([language, tree]) => {
    const parts = partsOf(said, tree);
    const intent = parts && intentIn(parts);
    return intent ? { language, intent } : [];
  });
}

/** What the text asks for, if that is all it says: "Otto, undo that please". `names` may stand in it. */
export function intentOf(text: string, names: readonly string[] = []): Intent | undefined {
  return readingsOf(text, names)[0]?.intent;
}

/** The languages in which the text is an order. */
export function languagesOfOrder(text: string, names: readonly string[]): Language[] {
  return readingsOf(text, names).map(({ language }) => language);
}
