import { expect, test } from "vitest";
import { requestFor } from "./request.ts";

function wire(text: string): string {
  const place = { channel: "telegram", chat: "-100" };
  return JSON.stringify(requestFor({ id: "id", text, directory: "/repo", place }, 1000));
}

test("the whole text and the directory stand wherever a router looks, and nothing is null", () => {
  const text = `Write unit tests for ${"the cart, ".repeat(100)}`;
  expect(wire(text)).not.toContain("null");
  expect(JSON.parse(wire(text))).toMatchObject({
    protocol_version: 1,
    task: text,
    prompt: text,
    task_id: "id",
    task_meta: { task_id: "id", summary: text, task_class: "test_generation", cwd: "/repo" },
    context: { working_directory: "/repo" },
  });
});

test("a text that opens with a dash cannot pass for a flag", () => {
  expect(JSON.parse(wire(" --help is broken"))).toMatchObject({
    task_meta: { summary: "Task:\n--help is broken" },
  });
});
