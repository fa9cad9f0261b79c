/** The languages of the set phrases, and of the answers to them. English is first, so it wins a tie. */
export const LANGUAGES = [
  "en",
  "es",
  "pt",
  "fr",
  "de",
  "it",
  "nl",
  "ru",
  "uk",
  "pl",
  "tr",
  "ar",
  "hi",
  "id",
  "zh",
  "ja",
  "ko",
] as const;

export type Language = (typeof LANGUAGES)[number];

/** `3 seconds`, `90 Minuten`, `2 часа`. Intl knows no case but the nominative, so a sentence must need no other. */
export function durationIn(language: Language, ms: number): string {
  const inUnit = (unit: string, count: number): string =>
    count.toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
  const [seconds, minutes] = [Math.max(1, Math.round(ms / 1000)), Math.round(ms / 60_000)];
  if (seconds < 120 && seconds !== 60) return inUnit("second", seconds);
  return minutes % 60 === 0 || minutes > 180
    ? inUnit("hour", Math.round(minutes / 60))
    : inUnit("minute", minutes);
}
