import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Writable } from "node:stream";
import { onTestFinished } from "vitest";
import * as z from "zod";
import { classifierStep } from "../../steps/classifier.ts";
import type { Turn } from "../../pipeline/step.ts";
import { defineGate, type Gate } from "../../gate/gate.ts";
import { type ReplayRequest, runReplay } from "./run.ts";

/** A file that lasts for one test. */
export function tempFile(content: string | Buffer, name = "room.jsonl"): string {
  const folder = mkdtempSync(join(tmpdir(), "replay-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export function jsonl(...rows: readonly object[]): string {
  return tempFile(rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
}

/** A gate whose verdict can be read off the text: "yes" speaks, "no" skips, and the rest is asked. */
export function wordGate(onTurn?: (turn: Turn, now: number) => void): Gate {
  return defineGate({
    id: "word-gate",
    name: "Word Gate",
    description: "Goes by one word.",
    command: "word",
    priority: 1,
    config: z.strictObject({ skip: z.string().default("no"), mode: z.literal("off").optional() }),
    create: (config, services) => ({
      steps: [
        {
          name: "rule",
          run(turn) {
            onTurn?.(turn, services.now());
            const { text } = turn.message;
            if (text === config.skip) return { verdict: "skip", reason: "reaction", score: 0.25 };
            return text.startsWith("yes") ? { verdict: "speak", reason: "tagged" } : undefined;
          },
        },
        classifierStep({
          classifier: services.classifier({ model: "configured/model", settingName: "model" }),
          async judge({ message }, ask) {
            await ask({ system: "", criterion: "", input: message.text });
            return { verdict: "skip", reason: "classifier_false" };
          },
        }),
      ],
      fallback: services.isLocal ? () => ({ verdict: "skip", reason: "local_guess" }) : undefined,
    }),
  });
}

export interface Printed {
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
  rows(): Record<string, unknown>[];
}

export async function replay(
  argv: readonly string[],
  request: Partial<ReplayRequest> = {},
): Promise<Printed> {
  const printed = { stdout: "", stderr: "" };
  const into = (name: keyof typeof printed): Writable =>
    new Writable({
      write(chunk, _encoding, done) {
        printed[name] += String(chunk);
        done();
      },
    });
  const code = await runReplay({
    gate: wordGate(),
    argv,
    classifier() {
      throw new Error("No classifier was expected.");
    },
    stdout: into("stdout"),
    stderr: into("stderr"),
    ...request,
  });
  const rows = (): Record<string, unknown>[] =>
    printed.stdout
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line) as Record<string, unknown>);
  return { code, ...printed, rows };
}
