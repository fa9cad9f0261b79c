import { describe, expect, it } from "vitest";
import { intentOf } from "./intents.ts";

describe("intentOf", () => {
  it.each([
    ["Otto stop", "stop"],
    ["no, stop it please, Otto", "stop"],
    ["cancel the job", "stopWork"],
    ["@otto_bot how's it going?", "status"],
    ["undo", "undo"],
    ["revert your changes", "undo"],
    ["show me the diff", "showChanges"],
    ["What did you change?", "showChanges"],
    ["thanks, now run the tests", "runTests"],
    ["can you open a PR?", "pullRequest"],
    ["looks good, merge it", "merge"],
    ["no, discard the changes", "discard"],
    ["it still fails", "carryOn"],
    ["Yes please", "yes"],
    ["no", "no"],
    ["don't do that", undefined],
    ["use the coding agent", "handOver"],
    ["turn the router off", "noHandOver"],
    ["stop using the router", "noHandOver"],
    ["router status", "handOverStatus"],
    ["don't merge", undefined],
    ["no merge", undefined],
    ["merge it, no", undefined],
    ["did you merge it?", undefined],
    ["merge the two shopping lists", undefined],
    ["undo or merge", undefined],
    ["stop by the shop", undefined],
    ["thanks", undefined],
    ["", undefined],
  ])("reads %j as %s", (text, intent) => {
    expect(intentOf(text, ["Otto", "@otto_bot"])).toBe(intent);
  });
});

it.each([
  ["deshaz los cambios", "ejecuta las pruebas"],
  ["desfaz isso", "roda os testes"],
  ["annule tes modifications", "lance les tests"],
  ["mach das rückgängig", "führe die Tests aus"],
  ["annulla le modifiche", "esegui i test"],
  ["maak dat ongedaan", "draai de tests"],
  ["откати это", "запусти тесты"],
  ["скасуй зміни", "запусти тести"],
  ["cofnij zmiany", "uruchom testy"],
  ["bunu geri al", "testleri çalıştır"],
  ["تراجع عن التغييرات", "شغّل الاختبارات"],
  ["बदलाव वापस लो", "टेस्ट चलाओ"],
  ["urungkan perubahan", "jalankan tesnya"],
  ["撤销你的修改", "跑一下测试"],
  ["変更を元に戻して", "テストを実行して"],
  ["그거 되돌려 줘", "테스트 돌려 줘"],
])("%j undoes, and %j runs the tests", (undo, runTests) => {
  expect([intentOf(undo), intentOf(runTests)]).toEqual(["undo", "runTests"]);
});
