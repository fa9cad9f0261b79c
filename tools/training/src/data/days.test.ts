import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { textFilesIn, WRITTEN } from "../files.ts";
import { readAnswerScenes, readDay, readDays } from "./days.ts";
import { writtenSentences } from "./sentences.ts";

const DAY = `agent: Juno
members: Theo, Mara Ruiz

23:58 o Theo: dentista: el jueves
23:58 dc Mara Ruiz>Theo~2: [photo] juno\\napúntalo
00:01 a Juno: Hecho.
`;

function read(text: string) {
  const folder = mkdtempSync(join(tmpdir(), "gates-days-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "day.txt"), text);
  return readDay(join(folder, "day.txt"));
}

test("a day gives its labels, replies and media, and goes on past midnight", () => {
  const { agent, rows } = read(DAY);
  expect(agent).toBe("Juno");
  expect(rows).toMatchObject([
    { sender: "Theo", text: "dentista: el jueves", label: "other" },
    { sender: "Mara Ruiz", replyTo: "Theo", media: "image", text: "juno\napúntalo", marks: "c" },
    { self: true, at: rows[0].at + 180_000 },
  ]);
});

test("a day saved on Windows is the same day", () => {
  expect(read(`\ufeff${DAY.replaceAll("\n", " \r\n")}`)).toEqual(read(DAY));
});

test("a line that is no message is named, with the form to write", () => {
  expect(() => read(`${DAY}Theo: hola\n`)).toThrow(/day\.txt:7: write "HH:MM flags sender: text"/u);
});

test("all that we wrote can be read, and the held-out splits have languages of their own", () => {
  const languages = (split: string) =>
    new Set(textFilesIn(join(WRITTEN, "days", split)).map((path) => basename(path).split("-")[0]));
  expect(readDays("train").flatMap(({ rows }) => rows).length).toBeGreaterThan(20_000);
  expect(languages("train").size).toBeGreaterThanOrEqual(20);
  for (const split of ["dev", "test"] as const) {
    expect(readDays(split).length).toBeGreaterThan(15);
    expect(languages(split).difference(languages("train")).size).toBeGreaterThanOrEqual(2);
  }
  expect(readAnswerScenes("train").length).toBeGreaterThan(0);
  expect(writtenSentences().length).toBeGreaterThan(0);
});
