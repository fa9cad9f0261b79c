import { describe, expect, it } from "vitest";
import { fileOf, open, readAll } from "../reading.test-support.ts";

const at = (time, message, day = 14) => `[${day}/03/2026, ${time}] ${message}`;

async function read(...written) {
  const file = fileOf("_chat.txt", written.join("\r\n"));
  const { lines } = await readAll(file);
  const notes = (await open(file)).notes.map((note) => note.slice(file.length + 2));
  return { ids: lines.map(({ id }) => id), texts: lines.map(({ text }) => text), notes };
}

const pasted = (where) => [expect.stringContaining(`${where}: read as pasted`)];
const unsure = (where) => [expect.stringContaining(`${where}: messages may have been pasted`)];

describe("messages pasted into one on an iPhone", () => {
  const old = [
    at("18:00:00", "Ines: Juno, book it", 13),
    "for six",
    at("18:01:00", "Juno: Done.", 13),
  ];
  const [hello, next] = [at("09:00:00", "Mara: hello"), at("09:31:00", "Mara: I see")];

  it("are part of it when they are older", async () => {
    expect(await read(hello, at("09:30:00", "Theo: look"), ...old, next)).toEqual({
      ids: [1, 2, 6],
      texts: ["hello", ["look", ...old].join("\n"), "I see"],
      notes: pasted("lines 3, 5"),
    });
  });

  it("are part of the chat's last message", async () => {
    expect((await read(hello, at("09:30:00", "Theo: look"), ...old)).ids).toEqual([1, 2]);
  });

  it("are part of it when they are minutes old", async () => {
    const { ids } = await read(
      hello,
      at("09:30:00", "Theo: look"),
      at("09:25:00", "Ines: a"),
      next,
    );
    expect(ids).toEqual([1, 2, 4]);
  });

  it("are part of it when they are seconds old, if it begins with one", async () => {
    const paste = at("09:30:00", `Theo: ${at("09:29:40", "Ines: a")}`);
    expect(await read(hello, paste, at("09:29:50", "Ines: b"))).toMatchObject({
      ids: [1, 2],
      notes: pasted("line 3"),
    });
  });

  it("are part of it when they lack the export's seconds", async () => {
    expect(await read(hello, at("09:10", "Ines: a"), next)).toMatchObject({
      ids: [1, 3],
      notes: [expect.stringContaining("1 line with another kind of date")],
    });
  });

  it("are noted, and cost no later message, when their clock was ahead", async () => {
    const paste = at("09:30:00", `Theo: ${at("14:00:00", "Ines: a")}`);
    const lines = [paste, at("14:01:00", "Ines: b"), next, at("15:00:00", "Mara: bye")];
    expect(await read(...lines)).toMatchObject({ ids: [1, 2, 3, 4], notes: unsure("lines 1, 3") });
    lines[1] = `>${lines[1]}`;
    expect((await read(...lines)).ids).toEqual([1, 3, 4]);
  });
});

describe("an iPhone's own messages stay apart, with a note,", () => {
  it.each([
    ["when one arrives a little late", ["09:30:00", "09:29:55", "09:31:00"], "line 2"],
    ["when summer time ends", ["02:50:00", "02:10:00", "02:20:00", "03:00:00"], "line 2"],
    [
      "when the chat ends after one that is too new",
      ["09:00:00", "20:00:00", "09:05:00"],
      "line 3",
    ],
  ])("%s", async (_when, times, where) => {
    expect(await read(...times.map((time) => at(time, "Mara: a")))).toMatchObject({
      texts: times.map(() => "a"),
      notes: unsure(where),
    });
  });

  it("when an older export follows a newer one", async () => {
    const older = Array.from({ length: 300 }, () => at("09:00:00", "Mara: a", 13));
    const { ids, notes } = await read(at("09:00:00", "Mara: a"), ...older);
    expect([ids.length, notes]).toEqual([301, unsure("line 2")]);
  });
});

it("a notice that is newer than the chat swallows nothing", async () => {
  const notice = at("12:00:00", "Family: \u200EMessages and calls are end-to-end encrypted.");
  expect(await read(notice, at("09:00:00", "Mara: a"), at("13:00:00", "Mara: b"))).toMatchObject({
    texts: ["a", "b"],
    notes: [],
  });
});
