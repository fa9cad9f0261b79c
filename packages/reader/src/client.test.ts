import { cpSync, mkdtempSync, rmSync, truncateSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { Reader } from "./client.ts";

const reader = new Reader();
afterAll(() => reader.stop());

const self = { id: "agent", names: ["Juno"] };
const line = (name: string, text: string, seconds = 0, to: string[] = []) => {
  const isAgent = name === "Juno";
  const senderId = isAgent ? self.id : name;
  return { at: 1000 * seconds, senderId, name, text, self: isAgent, isBot: isAgent, to };
};
const read = (...lines) => reader.read({ lines, self });

test("the same words are for the agent after its question, and for a person after theirs", async () => {
  const asking = (name: string) => line(name, "Friday or Saturday?", 5, ["Mara"]);
  const answer = line("Mara", "saturday", 20);
  const toAgent = await read(
    line("Mara", "Juno, book a table", 0, ["agent"]),
    asking("Juno"),
    answer,
  );
  const toTheo = await read(line("Mara", "we should eat out soon"), asking("Theo"), answer);
  expect(toAgent.agent).toBeGreaterThan(0.8);
  expect(toTheo.person).toBeGreaterThan(0.8);
});

test("a reading does not depend on what was encoded ahead", async () => {
  const lines = [
    line("Theo", "the train is late again"),
    line("Mara", "wie spät ist es in Tokio", 9),
  ];
  const other = new Reader();
  onTestFinished(() => other.stop());
  other.prepare(["something else", ...lines.map(({ text }) => text)], self);
  expect(await other.read({ lines, self })).toEqual(await read(...lines));
});

test("any text, under any name, gets probabilities that add up", async () => {
  const piece = fc.oneof(
    fc.constantFrom("<s>", "</s>", "\ud83d", "\u0301", "ﷺ", "@", "\n", "Juno ", "```"),
    fc.string({ unit: "binary", maxLength: 5 }),
  );
  const text = fc
    .tuple(fc.array(piece, { maxLength: 6 }), fc.constantFrom(1, 5000))
    .map(([pieces, times]) => pieces.join("").repeat(times));
  const property = fc.asyncProperty(text, text, async (said, name) => {
    const lines = [line(name, said), line("Theo", said)];
    const { agent, room, person } = await reader.read({ lines, self: { id: "a", names: [name] } });
    expect(agent + room + person).toBeCloseTo(1, 2);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each(["encoder.onnx", "pieces.bin"])(
  "a damaged %s is named as a failure to load",
  async (file) => {
    const model = mkdtempSync(join(tmpdir(), "gates-reader-"));
    onTestFinished(() => rmSync(model, { recursive: true }));
    cpSync(reader.files.model, model, { recursive: true });
    truncateSync(join(model, file), 1_000_001);
    const damaged = new Reader({ ...reader.files, model });
    await expect(damaged.read({ lines: [line("Theo", "hi")], self })).rejects.toThrow(
      "did not load",
    );
    expect(damaged.pid).toBeUndefined();
  },
);

test("a process that dies fails what was waiting, and is started again a minute later", async () => {
  await read(line("Theo", "hello"));
  const pid = reader.pid as number;
  process.kill(pid, "SIGSTOP");
  const waiting = read(line("Theo", "still there?"));
  process.kill(pid, "SIGKILL");
  await expect(waiting).rejects.toThrow("SIGKILL");
  await expect(read(line("Theo", "hello"))).rejects.toThrow("SIGKILL");

  const later = vi.spyOn(performance, "now").mockReturnValue(performance.now() + 61_000);
  onTestFinished(() => later.mockRestore());
  expect(await read(line("Theo", "hello"))).toHaveProperty("agent");
});

test("the process outlasts a config edit, and ends soon after its last user has left", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const own = new Reader();
  onTestFinished(() => own.stop());
  const [leave, leaveToo] = [own.join(), own.join()];
  own.prepare([], self);
  leave();
  vi.runAllTimers();
  leaveToo();
  const leaveAgain = own.join();
  vi.runAllTimers();
  expect(own.pid).toBeDefined();
  leaveAgain();
  vi.runAllTimers();
  expect(own.pid).toBeUndefined();
});
