import { describe, expect, it, vi } from "vitest";
import { GateFailure } from "../../model/failure.ts";
import type { Classifier } from "../../providers/classifier.ts";
import { jsonl, type Printed, replay } from "./replay.test-support.ts";

const DOWN = new GateFailure("provider_error", "the provider answered 500", "Try later.");

function scripted(onAsk: (input: string) => unknown): Classifier {
  return {
    route: () => Promise.resolve({ model: "a/b", via: "a script" }),
    async ask({ input }) {
      await onAsk(input);
      return { kind: "text", text: "SKIP", usage: { inputTokens: 1000, outputTokens: 20 } };
    },
  };
}

function withModel(classifier: Classifier, texts: string[], ...flags: string[]): Promise<Printed> {
  const file = jsonl(...texts.map((text) => ({ text })));
  return replay(["--model", "a/b", ...flags, file], { classifier: () => classifier });
}

const numbers = (length: number): string[] => Array.from({ length }, (_, index) => String(index));

describe("--model", () => {
  it("replaces the configured model, once for all files", async () => {
    const classifier = vi.fn(() => scripted(() => undefined));
    const file = jsonl({ text: "perhaps" });
    const { rows } = await replay(["--json", "--model", "a/b", file, file], { classifier });
    expect(classifier.mock.calls).toEqual([[{ model: "a/b", settingName: "--model" }]]);
    expect(rows().map(({ reason }) => reason)).toEqual(["classifier_false", "classifier_false"]);
  });

  it("keeps to --concurrency, and to the input's order when answers come in reverse", async () => {
    const waiting: (() => void)[] = [];
    let [open, most] = [0, 0];
    const classifier = scripted(async (input) => {
      if (input === "first") return;
      most = Math.max(most, ++open);
      await new Promise<void>((resolve) => {
        if (waiting.push(resolve) === 3) for (const answer of waiting.splice(0).reverse()) answer();
      });
      open -= 1;
    });
    const texts = ["first", ...numbers(6).flatMap((text) => [text, "yes"])];
    const { rows, stderr } = await withModel(classifier, texts, "--json", "--concurrency", "3");
    expect(most).toBe(3);
    expect(rows().map(({ id }) => id)).toEqual(texts.map((_, index) => index + 1));
    expect(stderr).toMatch(/\[#+\] 13\/13/);
  });

  it("counts failures, and prices the calls as measured", async () => {
    const classifier = scripted((input) => input === "2" && Promise.reject(DOWN));
    const { code, stdout } = await withModel(classifier, numbers(5));
    expect(stdout).toContain("Failed: 1 decision (1 provider_error)");
    expect(stdout).toContain("Classifier calls: 4 answered by a/b");
    expect(stdout).toContain("as measured: 1,000 tokens in");
    expect(code).toBe(0);
  });

  it("is an error when the model has no route", async () => {
    const noKey = new GateFailure("auth", "there is no key for a", "Set A_API_KEY.");
    const classifier = { ...scripted(() => undefined), route: () => Promise.reject(noKey) };
    const { code, stdout, stderr } = await withModel(classifier, ["yes"]);
    expect([code, stdout]).toEqual([1, ""]);
    expect(stderr).toContain("a/b cannot be used: there is no key for a. Set A_API_KEY.");
  });

  it.each([1, 50])(
    "is an error, with no fail-open printed, when all of %i calls fail",
    async (lines) => {
      const ask = vi.fn(() => Promise.reject(DOWN));
      const { code, stdout, stderr } = await withModel(scripted(ask), numbers(lines), "--json");
      expect([code, stdout]).toEqual([1, ""]);
      expect(stderr).toContain("a/b cannot be used: the provider answered 500. Try later.");
      expect(ask).toHaveBeenCalledTimes(Math.min(lines, 3));
    },
  );

  it("stops when a model that worked stays down", async () => {
    const ask = vi.fn((input: string) => input !== "0" && Promise.reject(DOWN));
    const { code, stdout } = await withModel(scripted(ask), numbers(100));
    expect([code, stdout]).toEqual([1, ""]);
    expect(ask.mock.calls.length).toBeLessThan(20);
  });
});
