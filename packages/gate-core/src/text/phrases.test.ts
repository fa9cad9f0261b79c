import { expect, test } from "vitest";
import { closingOf, hasQuestionMark } from "./phrases.ts";

test.each(
  `thanks a lot|muchas gracias|muito obrigada|merci beaucoup|vielen Dank|grazie mille|dank je wel|большое спасибо|дуже дякую|wielkie dzięki|çok teşekkürler|شكراً جزيلاً|बहुत धन्यवाद|terima kasih|谢谢你|ありがとうございます|감사합니다`.split(
    "|",
  ),
)("%j only thanks", (text) => expect(closingOf(text, [])).toBe("thanks"));

test.each([
  ["七点可以吗", true],
  ["7時でいいですか。", true],
  ["السابعة أم الثامنة؟", true],
  ["Επτά ή οκτώ;", true],
  ["Booked for 8.", false],
  ["See https://example.com/?table=8", false],
  ['I sent "Are you free?" to them.', false],
])("%j asks: %s", (text, asks) => expect(hasQuestionMark(text)).toBe(asks));
