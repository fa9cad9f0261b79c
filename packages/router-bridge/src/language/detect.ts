import { type Language, LANGUAGES } from "@openclaw-gates/gate-core/internal";
import { languagesOfReply } from "../decide/phrases.ts";
import { languagesOfOrder } from "../orders/intents.ts";

const OPENING_LENGTH = 300;
const MIN_WORDS = 3;
/** Code, paths and what is quoted are in no language of the asker's. */
const NOT_PROSE =
  /```[^]*?(?:```|$)|`[^`]*`|"[^"]*"|[!-~]*(?:\w[./_]\w|[a-z][A-Z]|[@(){}=<>[\]])[!-~]*/gu;
const OTHER_SCRIPT = /[^\P{L}\p{sc=Latin}]/gu;
/** The library needs more text than a short request in these has. Japanese has Chinese characters too. */
const BY_SCRIPT = [
  ["ko", /\p{sc=Hangul}/u],
  ["ja", /[\p{sc=Hira}\p{sc=Kana}]/u],
  ["zh", /\p{sc=Han}/u],
] as const;
/** Programming words are English everywhere, so another language must be clearly ahead of it. */
const LEAD_OVER_ENGLISH = 0.1;
/** The library also knows close relatives of ours, such as Bulgarian, which may come first by a little. */
const BEHIND_A_RELATIVE = 0.06;

async function detected(text: string): Promise<Language | undefined> {
  const prose = (text.slice(0, OPENING_LENGTH).split("\n\n")[0] ?? "").replace(NOT_PROSE, " ");
  const isOtherScript = (prose.match(OTHER_SCRIPT)?.length ?? 0) * 5 > prose.trim().length;
  const byScript = isOtherScript ? BY_SCRIPT.find(([, script]) => script.test(prose)) : undefined;
  if (byScript) return byScript[0];
  if (!isOtherScript && (prose.match(/\p{L}+/gu)?.length ?? 0) < MIN_WORDS) return undefined;
  // Its tables take 28 MB, so they are loaded for the first job.
  const { eld } = await import("eld/extrasmall");
  const result = eld.detect(isOtherScript ? prose.replace(/[a-z]/giu, "") : prose);
  const scores = result.getScores();
  // It knows Indonesian as Malay.
  const score = (language: string): number => scores[language === "id" ? "ms" : language] ?? 0;
  const best = LANGUAGES.reduce((a, b) => (score(b) > score(a) ? b : a));
  if (score(result.language) - score(best) > BEHIND_A_RELATIVE) return undefined;
  if (best === "en") return result.isReliable() ? best : undefined;
  return score(best) - score("en") > LEAD_OVER_ENGLISH ? best : undefined;
}

/**
 * The language in which to answer. A set phrase is known by its list, and anything else is put to
 * the library. `usual`, that of the conversation's last job, settles "merge" and any other doubt.
 */
export async function languageOf(
  text: string,
  names: readonly string[],
  usual: Language = "en",
): Promise<Language> {
  const fitting = [...languagesOfOrder(text, names), ...languagesOfReply(text, names)];
  const known = [usual, ...LANGUAGES].find((each) => fitting.includes(each));
  return known ?? (await detected(text)) ?? usual;
}
