import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ExportError } from "./error.ts";
import { fileOf, readAll } from "./reading.test-support.ts";
import { exportChunks, EXPORTS, whatsApp } from "./writing.test-support.ts";

const SEEDED = { seed: 17, numRuns: 15 };
const LOCALES =
  "en-US en-GB en-IN de-DE es-ES es-MX pt-BR fr-FR fr-CA it-IT nl-NL ru-RU uk-UA pl-PL tr-TR ar-EG fa-IR hi-IN id-ID zh-CN zh-TW ja-JP ja-JP-u-ca-japanese ko-KR vi-VN th-TH fi-FI sv-SE hu-HU el-GR he-IL";
const WORDS = [
  ...[
    "Juno",
    "dinner?",
    "7.30 (ish)",
    "note:",
    "a - b",
    "config.json",
    "<https://example.com>",
    "&amp;",
  ],
  ...['"quoted"', "Zähne", "привет", "今何時？", "مرحبا", "🙂", "10:00", "[x]", "\\n", "{}"],
];

const sentence = fc
  .array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 5 })
  .map((words) => words.join(" "));

function chats({ isIrc = false }) {
  const names = isIrc
    ? ["mara", "theo_", "[ines]"]
    : ["Mara", "Theo K.", "Оля", "美咲", "+44 7700 900123"];
  const message = fc.record({
    minutes: fc.integer({ min: 1, max: 900 }),
    sender: fc.constantFrom(...names),
    text: fc
      .array(sentence, { minLength: 1, maxLength: isIrc ? 1 : 3 })
      .map((lines) => lines.join("\n")),
  });
  return fc.array(message, { minLength: 1, maxLength: 12 }).map((messages) => {
    // From the 13th on, and with a year that is no day, a date can be read in one way.
    let at = new Date(2032, 0, 13, 9).getTime();
    return messages.map(({ minutes, ...rest }) => ({
      ...rest,
      at: new Date((at += minutes * 60_000)),
    }));
  });
}

const asWritten = (text) => text;
async function readsBack(format, save = asWritten, numRuns = SEEDED.numRuns) {
  await fc.assert(
    fc.asyncProperty(chats(format), async (chat) => {
      const file = fileOf(format.file, save([...exportChunks(format, chat)].join("")));
      const { lines, problems } = await readAll(file);
      expect(problems).toEqual([]);
      expect(
        lines.map(({ at, sender, text }) => ({ at: new Date(at), sender: sender?.name, text })),
      ).toEqual(chat);
    }),
    { ...SEEDED, numRuns },
  );
}

describe.each(Object.entries(EXPORTS))("%s", (_name, format) => {
  test("a chat that is written is read back", () => readsBack(format));

  test.each([
    ["with a byte order mark and CRLF", (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["without its last line break", (text) => text.trimEnd()],
    ["with empty lines around it", (text) => `\n${text}\n\n`],
  ])("it is the same when saved %s", (_how, save) => readsBack(format, save, 3));

  test("a damaged file gives lines, bad lines or one clear error", async () => {
    const edit = fc.tuple(fc.nat(), fc.nat(30), fc.string({ unit: "binary", maxLength: 4 }));
    await fc.assert(
      fc.asyncProperty(
        chats(format),
        fc.array(edit, { minLength: 1, maxLength: 6 }),
        async (chat, edits) => {
          let text = [...exportChunks(format, chat)].join("");
          for (const [place, length, junk] of edits) {
            const at = place % (text.length + 1);
            text = text.slice(0, at) + junk + text.slice(at + length);
          }
          const read = await readAll(fileOf(format.file, text)).catch((error) => error);
          if (read instanceof Error) expect(read).toBeInstanceOf(ExportError);
          else for (const { at } of read.lines) expect(at).not.toBeNaN();
        },
      ),
      { ...SEEDED, numRuns: 60 },
    );
  });
});

describe.each(["android", "ios"] as const)("WhatsApp on %s", (system) => {
  test.each(LOCALES.split(" "))("a chat in %s is read back", (locale) =>
    readsBack(whatsApp(locale, system), asWritten, 4),
  );
});
