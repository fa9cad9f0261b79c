import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { Deadline } from "./deadline.ts";

async function stallThenAnswer(): Promise<string> {
  await sleep(1);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400);
  return sleep(10, "answered");
}

test("a stall uses up a wall deadline", async () => {
  await expect(new Deadline(300).race(stallThenAnswer())).rejects.toThrow("within 300 ms");
});

test("a stall does not use up a running deadline", async () => {
  await expect(new Deadline(300, "running").race(stallThenAnswer())).resolves.toBe("answered");
});

test("a running deadline still ends work that hangs", async () => {
  const hung = new Promise(() => undefined);
  await expect(new Deadline(120, "running").race(hung)).rejects.toThrow("within 120 ms");
});
