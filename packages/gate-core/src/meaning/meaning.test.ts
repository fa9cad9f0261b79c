import * as fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { meaningOf } from "./meaning.ts";
import { pieceWith, readTable } from "./table.ts";

function likeness(a: string, b: string): number {
  const other = meaningOf(b).vector;
  return meaningOf(a).vector.reduce((sum, value, at) => sum + value * (other[at] ?? 0), 0);
}

describe("the meaning of a text", () => {
  it.each([
    ["¿lloverá mañana?", "pon música"],
    ["regnet es morgen?", "spiel Musik"],
    ["завтра будет дождь?", "включи музыку"],
    ["yarın yağmur yağacak mı?", "müzik çal"],
    ["क्या कल बारिश होगी?", "संगीत चलाओ"],
    ["明天会下雨吗", "放点音乐"],
    ["明日は雨ですか", "音楽をかけて"],
    ["내일 날씨 비 와요?", "음악 틀어줘"],
  ])("of %j and %j is nearest to their translations", (rain, music) => {
    const english = { rain: "will it rain tomorrow?", music: "play some music" };
    expect(likeness(rain, english.rain)).toBeGreaterThan(likeness(rain, english.music));
    expect(likeness(music, english.music)).toBeGreaterThan(likeness(music, english.rain));
  });

  it("ignores case, accents, width, punctuation and which number is named", () => {
    expect(meaningOf("ＣＡＦÉ, à 18!").pieces).toEqual(meaningOf("cafe a 9").pieces);
  });

  it.each(["ነገ ዝናብ ይዘንባል?", "நாளை மழை பெய்யுமா", "🙂", ""])("is nothing for %j", (text) => {
    expect(meaningOf(text)).toMatchObject({ coverage: 0, vector: new Float32Array(64) });
  });

  it("has unit length for any text with a known piece", () => {
    fc.assert(
      fc.property(fc.string({ unit: "binary" }), (text) => {
        expect(Math.hypot(...meaningOf(`tea ${text}`).vector)).toBeCloseTo(1);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it("knows no piece, and says what to do, where a bundle lacks the vectors", () => {
    const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => undefined);
    onTestFinished(() => warn.mockRestore());
    expect(pieceWith(readTable(new URL("missing.bin", import.meta.url)), 1)).toBe(-1);
    expect(warn).toHaveBeenCalledWith(expect.stringMatching(/missing\.bin.*Install the plugin/u));
  });
});
