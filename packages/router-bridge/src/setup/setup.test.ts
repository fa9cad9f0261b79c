import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { requireProgram } from "../../../../tools/testbed/src/support/programs.ts";
import { routerConfig } from "../config.ts";
import { createRig, fakeRouter, initRepository } from "../rig.test-support.ts";
import { routerSetup } from "./setup.ts";

/** Setup's proposal on a machine that has these programs, and one repository. */
async function propose(programs, config = {}) {
  const home = fakeRouter().folder;
  const bin = join(home, "bin");
  initRepository(join(home, "code/my shop"));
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

test("setup proposes the installed agents, the repositories, worktrees and the sandbox", async () => {
  const { home, set, notes } = await propose(["opencode", "gemini", "codex", "bwrap"]);
  expect(set).toEqual({
    "harnesses.opencode": { command: [join(home, "bin/opencode"), "acp"] },
    "harnesses.gemini": { command: [join(home, "bin/gemini"), "--acp"] },
    targetHarnessId: "opencode",
    "repos.my-shop": join(home, "code/my shop"),
    workspace: "worktree",
    sandbox: "required",
  });
  expect(notes).toEqual([expect.stringContaining("Codex is here, but needs its adapter")]);
});

test("setup proposes only what the machine can do", async () => {
  const { set, notes } = await propose([], {
    harnesses: { own: { command: "agent" } },
    workingDirectory: "~",
  });
  expect([set, notes]).toEqual([{}, [expect.stringContaining("Install the package bubblewrap")]]);
});

test("setup puts no router CLI into a sandbox unasked, and says how to", async () => {
  const { set, notes } = await propose([], { routerCommand: "router", workingDirectory: "~" });
  expect([set, notes]).toEqual([{}, [expect.stringContaining("sandboxPaths")]]);
});

test("with only harnesses configured, a bare on picks them", async () => {
  const rig = createRig({ backendMode: "native", routerCommand: undefined });
  expect(await rig.command("on")).toBe("Router on (router-acp) in this chat.");
});
