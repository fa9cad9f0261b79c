import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { requireProgram } from "../../../../tools/testbed/src/support/programs.ts";
import { routerConfig } from "../config.ts";
import { createRig, fakeRouter, initRepository } from "../rig.test-support.ts";
import { routerSetup } from "./setup.ts";

/** Setup's proposal on a machine that has these programs, and one repository. */
async function propose(programs, config = {}, files = {}) {
  const home = fakeRouter().folder;
  const bin = join(home, "bin");
  initRepository(join(home, "code/my shop"));
  for (const [name, text] of Object.entries<string>(files)) {
    writeFileSync(join(home, "code/my shop", name), text);
  }
  mkdirSync(bin);
  symlinkSync(requireProgram("git"), join(bin, "git"));
  for (const name of programs) writeFileSync(join(bin, name), "#!/bin/sh\n", { mode: 0o755 });
  vi.stubEnv("HOME", home);
  vi.stubEnv("PATH", bin);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { changes, notes = [] } = await routerSetup.prepare(routerConfig.parse(config));
  return {
    home,
    notes,
    set: Object.fromEntries(changes.map(({ path, value }) => [path.join("."), value])),
  };
}

test("setup proposes the installed agents, the repositories and worktrees", async () => {
  const { home, set, notes } = await propose(["opencode", "gemini", "codex", "bwrap"]);
  expect(set).toEqual({
    "harnesses.opencode": { command: [join(home, "bin/opencode"), "acp"] },
    "harnesses.gemini": { command: [join(home, "bin/gemini"), "--acp"] },
    targetHarnessId: "opencode",
    "repos.my-shop": join(home, "code/my shop"),
    workspace: "worktree",
  });
  expect(notes).toEqual([expect.stringContaining("Codex is here, but needs its adapter")]);
});

test("without bubblewrap, setup gives both ways on and switches nothing off", async () => {
  const { set, notes } = await propose([], {
    harnesses: { own: { command: "agent" } },
    workingDirectory: "~",
  });
  expect([set, notes]).toEqual([
    {},
    [expect.stringMatching(/Install the package bubblewrap, or set sandbox to "off"/)],
  ]);
});

test("setup and status say that the router CLI has no policy, and that the sandbox is off", async () => {
  const status = await createRig().command("status details");
  const { notes } = await propose([], {
    routerCommand: "router",
    workingDirectory: "~",
    sandbox: "off",
  });
  for (const said of [status, notes.join("\n")]) {
    expect(said).toMatch(/sandbox is off[^]*router CLI has no permission policy/);
  }
});

const PROJECT = {
  ".gitignore": ".env*\n!.env.example\n",
  ".env.local": "",
  ".env.example": "",
  ".env.production": "",
  "package.json": "{}",
  "pnpm-lock.yaml": "",
  "uv.lock": "",
};

test("setup proposes a repository's install, and its ignored env files but for production's", async () => {
  const { set } = await propose(["opencode"], {}, PROJECT);
  expect(set["worktreeSetup.my-shop"]).toEqual({
    command: "pnpm install --frozen-lockfile && uv sync --frozen",
    copy: [".env.local"],
  });
});

test("a working directory's set-up goes by its folder's name, and one that is there stays", async () => {
  const config = { routerCommand: "router", workingDirectory: "~/code/my shop" };
  const files = { "package-lock.json": "{}" };
  const worktreeSetup = { "my shop": { command: "make" } };
  expect((await propose([], { ...config, workspace: "worktree" }, files)).set).toEqual({
    "worktreeSetup.my shop": { command: "npm ci" },
  });
  vi.unstubAllEnvs();
  expect((await propose([], { ...config, worktreeSetup }, files)).set).toEqual({
    workspace: "worktree",
  });
});

test("with only harnesses configured, a bare on picks them", async () => {
  const rig = createRig({ backendMode: "native", routerCommand: undefined });
  expect(await rig.command("on")).toBe(
    "Router on in this chat. Coding requests now go to the coding agent (router-acp).",
  );
});
