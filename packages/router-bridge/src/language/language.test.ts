import { LANGUAGES } from "@openclaw-gates/gate-core/internal";
import { expect, test } from "vitest";
import { requestIn } from "../jobs/prompt-wording.ts";
import { languageOf } from "./detect.ts";
import { say, SAYINGS } from "./say.ts";

const fixedParts = (line) => (line.match(/\{\w+\}|\/router [a-z]+|\|/gu) ?? []).sort();

test.each(LANGUAGES)(
  "the lines in %s have the values and commands of the English ones",
  (language) => {
    for (const [line, english] of Object.entries(SAYINGS.en))
      expect(fixedParts(SAYINGS[language][line]), line).toEqual(fixedParts(english));
  },
);

test.each(LANGUAGES)(
  "a permission request in %s is known again, and a question is none",
  (language) => {
    const { asksPermission, stillWaits, asks } = SAYINGS[language];
    expect(requestIn(`Job 3fa2c1: ${asksPermission}:\nrm x`)).toBe(1);
    expect(requestIn(`Job 3fa2c1: ${stillWaits} (2):\nrm x`)).toBe(2);
    expect(requestIn(`Job 3fa2c1: ${asks} "${asksPermission}:"`)).toBeUndefined();
  },
);

test("a value stays text", () => {
  expect(say({}, "inFolder", { repository: "{repository} $&" })).toBe("In {repository} $&");
});

test.each([
  ["en", "fix the null check in src/cart.ts"],
  ["es", "arregla el error en src/cart.ts"],
  ["pt", "corrige o erro em src/cart.ts"],
  ["fr", "corrige le bug dans src/cart.ts"],
  ["de", "behebe den Fehler in src/cart.ts"],
  ["it", "correggi il bug in src/cart.ts"],
  ["nl", "los de bug in src/cart.ts op"],
  ["ru", "добавь unit test для login handler"],
  ["uk", "виправ помилку в src/cart.ts"],
  ["pl", "napraw błąd w src/cart.ts"],
  ["tr", "src/cart.ts dosyasındaki hatayı düzelt"],
  ["ar", "أصلح الخطأ في src/cart.ts"],
  ["hi", "src/cart.ts में बग ठीक करो"],
  ["id", "perbaiki bug di src/cart.ts"],
  ["zh", "修复src/cart.ts里的空指针错误"],
  ["ja", "src/cart.tsのバグを直して"],
  ["ko", "src/cart.ts 버그 고쳐줘"],
  ["en", "implement pagination"],
  ["en", 'rename the label "Alle Änderungen speichern und schließen" in form.ts'],
  ["en", "replace 保存 with Save on every button of the page"],
  ["en", "korjaa virhe tiedostossa a.ts"],
  ["en", "rm a.txt"],
  ["en", ""],
])("a task is answered in %s: %s", async (language, task) => {
  expect(await languageOf(task, [])).toBe(language);
});

test.each([
  ["Otto, mach das rückgängig", "en", "de"],
  ["bitti mi?", "en", "tr"],
  ["undo that", "de", "en"],
  ["ja", "nl", "nl"],
  ["ja", "en", "de"],
  ["diff", "fr", "fr"],
  ["diff", "en", "en"],
  ["👍", "ko", "ko"],
] as const)("%s, after a job in %s, is answered in %s", async (text, usual, language) => {
  expect(await languageOf(text, ["Otto"], usual)).toBe(language);
});
