import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { commitReleaseRef } from "./release-ref.ts";
import { run } from "./support.ts";

let scratch: string;
let origin: string;
const git = (cwd: string, ...args: string[]) => run("git", args, { cwd });

async function release(repository: string, version: string) {
  const content = join(scratch, version, "package");
  mkdirSync(join(content, "dist"), { recursive: true });
  writeFileSync(join(content, "package.json"), JSON.stringify({ name: "a-gate", version }));
  writeFileSync(join(content, "dist/index.js"), "export default {};\n");
  await run("tar", ["-czf", "gate.tgz", "package"], { cwd: join(scratch, version) });
  return commitReleaseRef(repository, "a-gate", join(scratch, version, "gate.tgz"));
}

beforeEach(async () => {
  scratch = mkdtempSync(join(tmpdir(), "gates-ref-"));
  origin = join(scratch, "origin");
  writeFileSync(join(scratch, "gitconfig"), "[user]\nuseConfigOnly = true\n");
  vi.stubEnv("GIT_CONFIG_GLOBAL", join(scratch, "gitconfig"));
  vi.stubEnv("GIT_CONFIG_NOSYSTEM", "1");
  await git(scratch, "init", "--initial-branch=main", origin);
  writeFileSync(join(origin, ".gitignore"), "dist/\n");
  await git(origin, "add", ".");
  await git(origin, "-c", "user.name=M", "-c", "user.email=m@example.org", "commit", "-m", "Start");
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(scratch, { recursive: true });
});

test("the branch holds the package at its root, and unfinished work is left as it was", async () => {
  writeFileSync(join(origin, "staged.txt"), "staged");
  await git(origin, "add", "staged.txt");
  writeFileSync(join(origin, ".gitignore"), "edited\n");
  const before = await git(origin, "status", "--porcelain", "--branch");

  const { branch } = await release(origin, "1.0.0");
  expect(await git(origin, "ls-tree", "-r", "--name-only", branch)).toBe(
    "dist/index.js\npackage.json",
  );
  expect(await git(origin, "status", "--porcelain", "--branch")).toBe(before);
  expect(readFileSync(join(origin, ".gitignore"), "utf8")).toBe("edited\n");
});

test("the same content makes no second commit", async () => {
  expect(await release(origin, "1.0.0")).toEqual(await release(origin, "1.0.0"));
});

test("a fresh clone, and one that has fallen behind, continue the published branch", async () => {
  const clone = join(scratch, "clone");
  await release(origin, "1.0.0");
  await git(scratch, "clone", origin, clone);
  const { branch } = await release(clone, "1.1.0");
  await git(clone, "push", "origin", branch);
  await release(origin, "1.2.0");
  await git(clone, "fetch");
  await release(clone, "1.3.0");
  await git(clone, "push", "origin", branch);
  expect((await git(origin, "log", "--format=%s", branch)).split("\n")).toEqual(
    ["1.3.0", "1.2.0", "1.1.0", "1.0.0"].map((version) => `Release a-gate ${version}`),
  );
});

test("a branch that is checked out is not moved", async () => {
  const { branch, commit } = await release(origin, "1.0.0");
  await git(origin, "switch", branch);
  await expect(release(origin, "1.1.0")).rejects.toThrow(branch);
  expect(await git(origin, "rev-parse", "HEAD")).toBe(commit);
});
