import { expect, test } from "vitest";
import { isOneSlipFrom, namingsIn } from "./names.ts";
import { plain } from "./words.ts";

function found(name: string, text: string) {
  const [read, people] = [plain(text), [{ id: "a", names: [name] }]];
  return namingsIn(read, people, people).map((it) => [read.slice(it.start, it.end), it.isExact]);
}

test.each([
  ["Juno", "ask JUNO about it", "juno"],
  ["Éva", "eva, tu peux ?", "eva"],
  ["Eva", "merci E\u0301va", "éva"],
  ["Juno Two", "hi Juno  Two", "juno  two"],
  ["小兰", "我问小兰了", "小兰"],
  ["Juno", "Ｊｕｎｏ帮我", "juno"],
  ["Juno", "juno-chan!", "juno"],
])("%s is found in %j", (name, text, spelling) => {
  expect(found(name, text)).toEqual([[spelling, true]]);
});

test.each([
  ["Тарас", "Тарасе, нагадай", "тарасе"],
  ["Саша", "саш, поставь", "саш"],
  ["Аня", "ань ты где", "ань"],
  ["Κώστας", "Κώστα έλα", "κώστα"],
  ["Marek", "Marku, ustaw", "marku"],
  ["Juno", "jnuo add eggs", "jnuo"],
])("a form of %s is found in %j, as a mere likeness", (name, text, spelling) => {
  expect(found(name, text)).toEqual([[spelling, false]]);
});

test.each(['he wrote "Juno, stop"', "see src/juno and juno.ts", "juno@example.com", "the judge"])(
  "%j names nobody",
  (text) => expect(found("Juno", text)).toEqual([]),
);

test("a slip is one letter added, dropped, changed or swapped", () => {
  const words = ["junoo", "jun", "jumo", "jnuo", "nuj", "jnou", "otto"];
  expect(words.filter((word) => isOneSlipFrom(word, "juno"))).toEqual(words.slice(0, 4));
});
