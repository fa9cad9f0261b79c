export interface Words {
  readonly yes: readonly string[];
  readonly no: readonly string[];
}

const RESPOND_OR_SKIP: Words = {
  yes: ["respond", "reply", "answer", "speak", "yes"],
  no: ["skip", "ignore", "silent", "no_reply", "no"],
};

/** A verdict is short. The bound keeps a runaway answer from costing time. */
const MAX_ANSWER_LENGTH = 4000;

const THOUGHT = /<(think|thinking|thought|reasoning)>.*?(?:<\/\1>|$)/gis;
/** Some chat templates open the block in the prompt, so only its end is in the answer. */
const THOUGHT_WITHOUT_START = /^.*<\/(?:think|thinking|thought|reasoning)>/is;
const LABEL = /^(?:(?:my|final) )?(?:answer|verdict|decision|output|response|score|rating) ?: ?/i;
/** After its word, a verdict ends or gives a reason. "Skip the meeting" and "SKIP?" do neither. */
const VERDICT = /^([\p{L}_]+)(?:$| ?[.,;:!(–—]| - | (?:because|since)\b)/iu;
const SECOND_THOUGHTS = /\b(?:but|however|actually|wait|unless|although|maybe|unsure)\b/i;
const NEGATED = /(?:\b(?:not|no|never|nothing|without)|n['’]t)(?:(?: [\p{L}']+){0,5} |\n)$/iu;
/** "No" opens too many sentences, refusals among them, to be a verdict unless it stands alone. */
const NO_AND_MORE = /^no\b\W+\w/i;

/** The model's answer without its thinking. A block that never closes runs to the end. */
export function withoutThoughts(text: string): string {
  return text.replace(THOUGHT, "").replace(THOUGHT_WITHOUT_START, "").trim();
}

/** The answer's lines, without markdown, quotes or a label such as "Verdict:". */
function plainLines(text: string): string[] {
  return withoutThoughts(text)
    .slice(0, MAX_ANSWER_LENGTH)
    .replace(/```\w*\n|[*`"“”#>[\]{}]/g, "")
    .split("\n")
    .map((line) =>
      line
        .replace(/\s+/g, " ")
        .replace(/^(?:- |[ _'])+|[ _']+$/g, "")
        .replace(LABEL, ""),
    )
    .filter((line) => line !== "");
}

/**
 * True for a yes word, false for a no word, undefined when the answer is malformed. The word must
 * open the answer or stand alone on its last line, and the rest must not take it back.
 */
export function readWord(text: string, words: Words = RESPOND_OR_SKIP): boolean | undefined {
  const meaning = (word = ""): boolean | undefined => {
    const same = (known: string): boolean => known.toLowerCase() === word.toLowerCase();
    if (words.yes.some(same)) return true;
    return words.no.some(same) ? false : undefined;
  };
  const lines = plainLines(text);
  const opening = meaning(VERDICT.exec(lines[0] ?? "")?.[1]);
  const verdict = opening ?? meaning(lines.at(-1)?.replace(/[.!]$/, ""));
  if (verdict === undefined) return undefined;

  const answer = lines.join("\n");
  if (opening === false && (SECOND_THOUGHTS.test(answer) || NO_AND_MORE.test(answer)))
    return undefined;
  for (const { 0: word, index } of answer.matchAll(/[\p{L}_]+/gu)) {
    const said = meaning(word);
    // In a reason, "no" and "answer" are ordinary words; capitals or the main word are a verdict.
    const main = [words.yes[0], words.no[0]].some((w) => w?.toLowerCase() === word.toLowerCase());
    if (said === undefined || !(main || word === word.toUpperCase())) continue;
    const negated = NEGATED.test(answer.slice(Math.max(0, index - 60), index));
    if ((said !== negated) !== verdict) return undefined;
  }
  return verdict;
}

const RATING = /^(\d+(?:\.\d+)?)(?: ?(?:\/|out of) ?10)?(?:\.?$|[.,;:] (?!\d)| \(| [-–—] (?!\d))/;

/** A rating from 1 to 10 that opens the answer: "7", "Score: 7/10", "7 - a real question". */
export function readRating(text: string): number | undefined {
  const [first = "", second = ""] = plainLines(text);
  // A numbered list opens with "1. ", which is not the lowest rating.
  if (/^1\. /.test(first) || RATING.test(second)) return undefined;
  const rating = Number(RATING.exec(first)?.[1]);
  return rating >= 1 && rating <= 10 ? rating : undefined;
}
