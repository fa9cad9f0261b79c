import { expect, test, vi } from "vitest";
import { hasProgram } from "./programs.ts";

test("finds a program on the path", () => {
  expect(hasProgram("sh", { PATH: "/bin", GATES_REQUIRE_TOOLS: "1" })).toBe(true);
});

test("a missing program is skipped with a notice", () => {
  using write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  expect(hasProgram("no-such-server", {})).toBe(false);
  expect(write).toHaveBeenCalledWith(expect.stringContaining("no-such-server"));
});

test("a missing program fails where tools are required", () => {
  expect(() => hasProgram("no-such-server", { GATES_REQUIRE_TOOLS: "1" })).toThrow("not installed");
});
