import { describe, expect, it } from "vitest";
import { fileOf, jsonl, open, readAll } from "../reading.test-support.ts";

describe("JSON Lines", () => {
  it("reads a byte order mark, CRLF and blank lines like a clean file", async () => {
    const [a, b] = ['{"id":1,"sender":"Zoë","text":"a\u2028b"}', '{"id":2,"text":"c"}'];
    const clean = await readAll(fileOf("room.jsonl", `${a}\n${b}\n`));
    expect(clean.lines.map(({ text }) => text)).toEqual(["a\u2028b", "c"]);
    expect(await readAll(fileOf("log.txt", `\uFEFF${a}\r\n\r\n  \r\n${b}`))).toEqual({
      ...clean,
      rooms: ["log.txt"],
    });
  });

  it("reads lines that span chunks, in any script", async () => {
    const texts = ["語".repeat(70_000), "é".repeat(33_333), "end"];
    expect(
      (await readAll(jsonl(...texts.map((text) => ({ text }))))).lines.map(({ text }) => text),
    ).toEqual(texts);
  });

  it("knows a sender whose name has stray spaces or a split accent", async () => {
    const names = ["Zoë", " Zoë ", "Zoë".normalize("NFD")];
    const { lines } = await readAll(
      jsonl(...names.map((name) => ({ sender: name, to: name, text: "a" }))),
    );
    expect(lines.map(({ sender, to }) => [sender?.id, to])).toEqual(
      names.map(() => ["Zoë", ["Zoë"]]),
    );
  });

  it("keeps every digit of a long id", async () => {
    const { lines } = await readAll(fileOf("room.jsonl", '{"id":1234567890123456789,"text":"a"}'));
    expect(lines[0]?.id).toBe("1234567890123456789");
  });

  it("takes a time without a zone for UTC", async () => {
    const times = ["2026-03-01 09:30:00", "2026-03-01T10:30:00.000+01:00", "2026-03-01T09:30Z"];
    const { lines } = await readAll(jsonl(...times.map((at) => ({ at, text: "a" }))));
    expect(lines.map(({ at }) => at)).toEqual(times.map(() => Date.UTC(2026, 2, 1, 9, 30)));
  });

  it("takes the agent's reply for an answer to that line's sender, unless `to` says otherwise", async () => {
    const own = { sender: "Juno", text: "b", self: true, replyTo: "q" };
    const { lines } = await readAll(
      jsonl({ id: "q", sender: "Mara", text: "a" }, own, { ...own, to: [] }),
    );
    expect(lines.map(({ to }) => to)).toEqual([undefined, ["Mara"], []]);
  });

  it.each([[[1]], [9], [null]])("takes a replyTo of %j for no reply", async (replyTo) => {
    const { lines } = await readAll(
      jsonl({ sender: "Juno", text: "a", self: true }, { text: "b", replyTo }),
    );
    expect(lines[1]).toMatchObject({ mention: "none", replyTo: undefined, quote: undefined });
  });

  it("finds the line that a reply answers by every digit of its id", async () => {
    const rows = [
      '{"id":1234567890123456781,"text":"a"}',
      '{"id":1234567890123456782,"text":"b"}',
      '{"replyTo":1234567890123456781,"text":"c"}',
    ];
    expect((await readAll(fileOf("room.jsonl", rows.join("\n")))).lines[2]?.quote?.text).toBe("a");
  });

  it.each([
    ['{"text":"a","media":"hologram"}', '"media" must be one of photo, voice'],
    ['{"text":"a"},', "not valid JSON"],
    ['"a"', "not an object"],
    ['{"body":"a"}', '"text" must hold the message'],
    ['{"text":"a","at":"01/02/2026"}', '"at" must be an ISO time'],
    ['{"text":"a","at":"2026-13-01T00:00:00Z"}', '"at" must be an ISO time'],
    ['{"text":"a","at":"2026-02-31T00:00:00Z"}', '"at" must be an ISO time'],
    ['{"text":"a","self":"false"}', '"self" must be true or false'],
    ['{"text":"caf\xE9"}', "not UTF-8"],
  ])("names the place and cause of %s", async (line, cause) => {
    const file = fileOf(
      "room.jsonl",
      Buffer.from(`{"text":"a"}\n\n${line}\n{"text":"b"}`, "latin1"),
    );
    const { lines, problems } = await readAll(file);
    expect(problems).toEqual([expect.stringContaining(`${file}:3: `)]);
    expect(problems[0]).toContain(cause);
    expect(lines).toHaveLength(2);
  });

  it("refuses an array once, whatever the file is called", async () => {
    await expect(open(fileOf("room.jsonl", '[\n{"text":"a"}\n]'))).rejects.toThrow(
      "one JSON array",
    );
  });

  it("refuses an endless line", async () => {
    await expect(readAll(fileOf("room.jsonl", "{".repeat(18 * 2 ** 20)))).rejects.toThrow(
      ":1: the line is longer than 16 MB",
    );
  });

  it.each([
    ['[{"text":"a"}]', "one JSON array"],
    ["PK\u0003\u0004", "zip archive"],
    ["<!DOCTYPE html>", "with JSON as the format"],
    ["sender,text\nMara,hi", "no message was found"],
  ])("says what to do with %j", async (content, fix) => {
    await expect(open(fileOf("export", content))).rejects.toThrow(fix);
  });
});
