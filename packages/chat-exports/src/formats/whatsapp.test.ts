import { describe, expect, it } from "vitest";
import { fileOf, open, readAll } from "../reading.test-support.ts";

const chat = (...lines: string[]): string => fileOf("chat.txt", `${lines.join("\r\n")}\r\n`);

describe("a WhatsApp export", () => {
  it("reads Android's, with each message's line number", async () => {
    const file = chat(
      "\uFEFF14/03/2026, 09:29 - Messages and calls are end-to-end encrypted.",
      "14/03/2026, 09:30 - Mara: shopping:",
      "",
      "milk <This message was edited>",
      "14/03/2026, 09:31 - Juno: Noted.",
      "14/03/2026, 09:32 - Theo: <Medien ausgeschlossen>",
      "14/03/2026, 09:33 - Theo: IMG-20260314-WA0001.jpg (file attached)",
      "the view",
      "14/03/2026, 09:34 - Theo: This message was deleted",
    );
    expect((await readAll(file, { self: ["Juno"] })).lines).toMatchObject([
      { id: 2, at: new Date(2026, 2, 14, 9, 30).getTime(), text: "shopping:\n\nmilk", self: false },
      { id: 5, text: "Noted.", self: true },
      { id: 6, text: "", media: "attachment" },
      { id: 7, text: "the view", media: "photo" },
    ]);
  });

  it("reads iOS's, with its invisible marks", async () => {
    const file = chat(
      "[3/14/26, 9:29:00\u202FPM] Family: \u200EMara added Theo",
      "\u200E[3/14/26, 9:30:00\u202FPM] ~\u202FTheo: \u200Esticker omitted",
      "\u200E[3/14/26, 9:31:00\u202FPM] Mara: \u200E<attached: 00000012-AUDIO-2026-03-14.opus>",
      "\u200E[3/14/26, 9:31:30\u202FPM] Mara: look \u200E<attached: 00000013-PHOTO-2026-03-14.jpg>",
      "[3/14/26, 9:32:00\u202FPM] Mara: @\u2068Juno\u2069 ask @\u2068~Theo\u2069 \u200E<This message was edited>",
    );
    expect((await readAll(file, { self: ["Juno"] })).lines).toMatchObject([
      { at: new Date(2026, 2, 14, 21, 30).getTime(), sender: { name: "Theo" }, media: "sticker" },
      { text: "", media: "voice" },
      { text: "look", media: "photo" },
      { text: "@Juno ask @~Theo", mention: "tag", tagged: ["~Theo"] },
    ]);
  });

  it("asks for the order of day and month when a pause depends on it", async () => {
    const file = chat("01/02/2026, 23:59 - Mara: a", "02/02/2026, 00:01 - Mara: b");
    await expect(readAll(file)).rejects.toThrow(/01\/02\/2026.*--date-order/);
    const months = async (dateOrder: "dmy" | "mdy"): Promise<number[]> =>
      (await readAll(file, { dateOrder })).lines.map(({ at }) => new Date(at).getMonth() + 1);
    expect([await months("dmy"), await months("mdy")]).toEqual([
      [2, 2],
      [1, 2],
    ]);
  });

  it("only notes the doubt when no verdict depends on it", async () => {
    const { notes } = await open(
      chat("01/02/2026, 09:00 - Mara: a", "01/02/2026, 09:01 - Mara: b"),
    );
    expect(notes).toEqual([expect.stringContaining("Read as day first")]);
  });

  it("says that it leaves out what comes before the first date", async () => {
    const { notes } = await open(chat("the end of a message", "", "14/03/2026, 09:00 - Mara: a"));
    expect(notes).toEqual([expect.stringContaining("left out 1 line before")]);
  });

  it("has no doubt when the year comes first", async () => {
    const file = chat("2026-01-02, 23:59 - Mara: a", "2026-01-03, 00:01 - Mara: b");
    expect((await readAll(file)).lines[0]?.at).toBe(new Date(2026, 0, 2, 23, 59).getTime());
  });
});
