/** WhatsApp's languages, and the regions that word the time of day in their own way. */
const LOCALES =
  "af am ar az bg bn ca cs da de el en en-CA es es-MX es-US et fa fi fil fr fr-CA ga gu ha he hi hr hu id it ja kk kn ko lo lt lv mk ml mr ms my nb ne nl pa pl pt pt-PT ro ru si sk sl sq sr sv sw ta te th tr uk ur uz vi zh zh-HK zh-TW";

const HOURS = Array.from({ length: 24 }, (_, hour) => hour);

/** The hours of the day that a word may stand beside. */
export type DayPeriod = ReadonlySet<number>;

const ENGLISH = new Map<string, DayPeriod>([
  ["am", new Set([0])],
  ["pm", new Set([12])],
]);

let everyLanguage: Map<string, Set<number>> | undefined;

/** `p. m.` and `PM` are one word. */
export function lettersOf(text: string): string {
  return text
    .replace(/[^\p{L}\p{M}]/gu, "")
    .normalize()
    .toLowerCase();
}

/** Phones take these words from the same locale data as `Intl`. */
function collect(): Map<string, Set<number>> {
  const periods = new Map<string, Set<number>>();
  for (const locale of LOCALES.split(" ")) {
    for (const dayPeriod of [undefined, "narrow", "short", "long"] as const) {
      const options = { hour: "numeric", hour12: true, timeZone: "UTC", dayPeriod } as const;
      const format = new Intl.DateTimeFormat(locale, options);
      for (const hour of HOURS) {
        const parts = format.formatToParts((hour + 0.5) * 3_600_000);
        const word = lettersOf(parts.find(({ type }) => type === "dayPeriod")?.value ?? "");
        if (word !== "") periods.set(word, (periods.get(word) ?? new Set<number>()).add(hour));
      }
    }
  }
  return periods;
}

/** For the letters of `PM`, `nachm.`, `오후` or `de la noche`. */
export function dayPeriodOf(letters: string): DayPeriod | undefined {
  if (letters === "") return undefined;
  return ENGLISH.get(letters) ?? (everyLanguage ??= collect()).get(letters);
}

/** From a 12-hour clock to a 24-hour one. */
export function hourIn(period: DayPeriod, hour: number): number {
  if (hour > 12) return hour;
  const [early, late] = [hour % 12, (hour % 12) + 12];
  const hours = [...period];
  if (hours.every((each) => each < 12)) return early;
  if (hours.every((each) => each >= 12)) return late;
  // The night spans midnight, and in some languages the day spans noon.
  const distance = (to: number): number => Math.min(...hours.map((each) => Math.abs(each - to)));
  return distance(early) <= distance(late) ? early : late;
}
