import { describe, expect, it } from "vitest";
import { jsonl, replay, wordGate } from "../replay.test-support.ts";

/** The summary with its columns one space apart. */
async function summaryOf(argv: string[], kind?: "delegator"): Promise<string> {
  return (await replay(argv, { gate: { ...wordGate(), kind } })).stdout.replace(/ +/g, " ");
}

// A turn costs $2, or $1.10 cached. A classifier call costs $0.10.
const PRICES = [
  "--input-tokens=1000000",
  "--input-price=1",
  "--cached-price=0.1",
  "--output-tokens=1000",
  "--output-price=1000",
  "--classifier-tokens=1000",
  "--classifier-input-price=100",
  "--classifier-output-price=0",
];

describe("the summary", () => {
  const mixed = (): string => jsonl(...["yes", "no", "no", "perhaps"].map((text) => ({ text })));

  it("counts verdicts by step and reason", async () => {
    const text = await summaryOf([mixed()]);
    expect(text).toContain("1 speak (25.0%), 2 skip (50.0%), 1 ask (25.0%)");
    expect(text).toContain("skip rule reaction 2 50.0%");
    expect(text).toContain("ask classifier no_classifier 1 25.0% undecided");
    expect(text).not.toContain("Against the labels");
  });

  it("bounds the spend while lines are undecided, net of the classifier", async () => {
    const text = await summaryOf([...PRICES, mixed()]);
    expect(text).toContain("No gate 4 0 $8.00 0.0% $4.40 0.0%");
    expect(text).toContain("If all undecided are passed 2 1 $4.10 48.8% $2.30 47.7%");
    expect(text).toContain("If all undecided are skipped 1 1 $2.10 73.8% $1.20 72.7%");
  });

  it("shows a loss as a loss", async () => {
    const text = await summaryOf([...PRICES, jsonl({ text: "perhaps" })]);
    expect(text).toContain("If all undecided are passed 1 1 $2.10 -5.0%");
  });

  it("scores the labels beside the baselines, with open lines apart", async () => {
    const at = (seconds: number): string => new Date(seconds * 1000).toISOString();
    const file = jsonl(
      { at: at(0), sender: "Mara", text: "yes, JUNO?", label: "directed" },
      { at: at(10), sender: "Juno", text: "Here.", self: true, to: ["Mara"] },
      { at: at(20), sender: "Theo", text: "junos and juno_2", label: "other" },
      { at: at(30), sender: "Theo", text: "yes", label: "open" },
      { at: at(130), sender: "Mara", text: "no", label: "directed" },
      { at: at(131), sender: "Mara", text: "no", label: "other" },
      { at: at(140), sender: "Mara", text: "yes", label: "unsure" },
    );
    const text = await summaryOf(["--local", file]);
    expect(text).toContain("This gate 50.0% 100.0% 0.0%");
    expect(text).toContain("Answer everything 100.0% 0.0% 0.0%");
    expect(text).toContain("Mention only 50.0% 100.0% 100.0%");
    expect(text).toContain("Mention or last partner 100.0% 100.0% 100.0%");
    expect(text).toContain("A perfect gate 100.0% 100.0% -");
    expect(text).toContain("Labels left out: unsure.");
  });

  it("keeps a partner for ten lines where there are no times", async () => {
    const lines = Array.from({ length: 20 }, () => ({
      sender: "Mara",
      text: "no",
      label: "other",
    }));
    const file = jsonl({ sender: "Juno", text: "Here.", self: true, to: ["Mara"] }, ...lines);
    expect(await summaryOf([file])).toContain("Mention or last partner - 50.0% -");
  });

  it("gives a router's figures by source", async () => {
    const file = jsonl(
      { text: "perhaps", label: "coding", source: "commits" },
      { text: "yes", label: "chat", source: "quiz\u001B[2J" },
    );
    const text = await summaryOf([file], "delegator");
    expect(text).toContain("If all undecided are delegated 100.0% 0.0%");
    expect(text).toContain("commits 1 0.0% - 100.0%");
    expect(text).toContain("quiz [2J 1 - 0.0% 0.0%");
  });
});
