import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { excerptOf } from "../../../../packages/router-bridge/src/task/excerpt.ts";
import { scoreExcerpt } from "../../../../packages/router-bridge/src/task/model.ts";
import shipped from "../../../../packages/router-bridge/src/task/weights.json" with { type: "json" };
import { readPublicExamples, readWrittenExamples } from "./data.ts";
import { rowOf } from "./fit.ts";
import { trainTaskScorer } from "./train.ts";
import { scoreHeldOut } from "./validate.ts";

const LINES = [
  { text: "tidy the lexer", label: "coding", source: "mt-bench" },
  { text: "a poem about frost", label: "chat", source: "mt-bench" },
].map((line) => JSON.stringify(line));

function dataFolder(content: string): string {
  const folder = mkdtempSync(join(tmpdir(), "task-training-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "tasks"));
  writeFileSync(join(folder, "tasks", "tasks.jsonl"), content);
  return folder;
}

function train(lines: readonly string[]): { weights: string; report: string } {
  const folder = dataFolder(lines.join("\n"));
  const outputFile = join(folder, "weights.json");
  const printed: string[] = [];
  trainTaskScorer(folder, { outputFile, print: (text) => printed.push(text) });
  return { weights: readFileSync(outputFile, "utf8"), report: printed.join("\n") };
}

describe("task training", () => {
  it("writes the same bytes each time, with or without a share-alike source", () => {
    const shareAlike = JSON.stringify({ text: "wake me at six", label: "chat", source: "xsid" });
    const second = train([...LINES, shareAlike]);
    expect(second.weights).toBe(train(LINES).weights);
    expect(second.report).toContain("| chat | mt-bench | 1 |");
  });

  it("learns from other sources, but never from a question's own translation", () => {
    const scoreWith = (source: string): number | undefined => {
      const rows = [
        { text: "zorble", isCoding: true, source: "mt-bench" },
        { text: "zorble", isCoding: true, source },
        { text: "quux", isCoding: false, source: "hwu64" },
      ];
      return scoreHeldOut(rows.map(rowOf), 1)[0]?.score;
    };
    expect(scoreWith("mbpp")).toBeGreaterThan(0.5);
    expect(scoreWith("mt-bench-translated")).toBeLessThan(0.5);
  });

  it("reads a file with a byte order mark, CRLF and blank lines like a clean one", () => {
    expect(readPublicExamples(dataFolder(`\uFEFF${LINES.join("\r\n\r\n")}\r\n`))).toEqual(
      readPublicExamples(dataFolder(LINES.join("\n"))),
    );
  });

  it("names the file and number of a bad line", () => {
    expect(() => train([...LINES, '{"text":"hi"}'])).toThrow(/tasks\.jsonl:3: expected/);
  });

  it("refuses data that lacks a label", () => {
    expect(() => train([])).toThrow(/both coding and chat/);
  });

  it("ships weights that match the feature code", () => {
    const examples = readWrittenExamples();
    const right = examples.filter(
      ({ text, isCoding }) => scoreExcerpt(shipped, excerptOf(text)) >= 0.5 === isCoding,
    );
    expect(right.length / examples.length).toBeGreaterThan(0.97);
  });
});
