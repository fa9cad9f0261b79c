import type { Language } from "@openclaw-gates/gate-core/internal";
import { ar } from "./sayings/ar.ts";
import { de } from "./sayings/de.ts";
import { en, type Sayings } from "./sayings/en.ts";
import { es } from "./sayings/es.ts";
import { fr } from "./sayings/fr.ts";
import { hi } from "./sayings/hi.ts";
import { id } from "./sayings/id.ts";
import { it } from "./sayings/it.ts";
import { ja } from "./sayings/ja.ts";
import { ko } from "./sayings/ko.ts";
import { nl } from "./sayings/nl.ts";
import { pl } from "./sayings/pl.ts";
import { pt } from "./sayings/pt.ts";
import { ru } from "./sayings/ru.ts";
import { tr } from "./sayings/tr.ts";
import { uk } from "./sayings/uk.ts";
import { zh } from "./sayings/zh.ts";

/** The translations are model-written. */
export const SAYINGS: Readonly<Record<Language, Sayings>> = {
  en,
  es,
  pt,
  fr,
  de,
  it,
  nl,
  ru,
  uk,
  pl,
  tr,
  ar,
  hi,
  id,
  zh,
  ja,
  ko,
};

/** A job, or a request. With no language it is answered in English, as commands are. */
export interface Spoken {
  readonly language?: Language;
}

/** One fixed line. A value is put in as it is, so braces in it stay text. */
export function say(
  { language = "en" }: Spoken,
  line: keyof Sayings,
  values: Readonly<Record<string, string | number>> = {},
): string {
  return SAYINGS[language][line].replace(/\{(\w+)\}/gu, (_, name: string) => String(values[name]));
}
