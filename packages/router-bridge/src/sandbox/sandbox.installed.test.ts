import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { hasProgram } from "../../../../tools/testbed/src/support/programs.ts";
import { createRig, fakeRouter, FIX, initRepository } from "../rig.test-support.ts";

const CANARY = "canary-7f3a";

/** A home of the test's own, outside /tmp, with the gateway's config and a key in it. */
function open(config) {
  const home = mkdtempSync("/var/tmp/gates-home-");
  vi.stubEnv("HOME", home);
  const secrets = [
    ".openclaw/openclaw.json",
    ".ssh/id_ed25519",
    "diary.txt",
    "shop/gateway.json",
  ].map((name) => join(home, name));
  const git = initRepository(join(home, "shop"));
  for (const path of [...secrets, join(home, ".claude/settings.json")]) {
    mkdirSync(join(path, ".."), { recursive: true });
    writeFileSync(path, CANARY);
  }
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true });
  });
  const fake = fakeRouter();
  const rig = createRig(
    {
      sandbox: "required",
      repos: { shop: join(home, "shop") },
      harnesses: { claude: { command: fake.acpCommand } },
      sandboxPaths: { write: [fake.folder] },
      ...config,
    },
    { fake, host: { privatePaths: () => [join(home, ".openclaw"), secrets[3]] } },
  );
  return { rig, git, home, secrets, run: (script) => rig.finish(`${FIX} [sh ${script}]`) };
}

describe.runIf(hasProgram("bwrap")).each([
  { backendMode: "router-acp", workspace: "worktree" },
  { backendMode: "router-acp", workspace: "shared" },
  { backendMode: "router-bridge", workspace: "worktree" },
  { backendMode: "router-bridge", workspace: "shared" },
])("a sandboxed job on $backendMode in a $workspace folder", (config) => {
  test("reads no secret, which it could without the sandbox", async () => {
    for (const sandbox of ["off", "required"]) {
      const { rig, secrets, run } = open({ ...config, sandbox });
      const state = join(rig.stateDir, "canary");
      mkdirSync(rig.stateDir, { recursive: true });
      writeFileSync(state, CANARY);
      const report = await run(`cat ${secrets.join(" ")} ${state} a.txt; git log --format=%s`);
      expect(report.split(CANARY)).toHaveLength(sandbox === "off" ? 6 : 1);
      expect(report).toContain("a\nStart");
    }
  });

  test("writes to its folder and its agent's state, and nowhere else", async () => {
    const { git, home, run } = open(config);
    const outside = [join(home, "new"), `${home}-beside`, join(home, "shop/.git/hooks/post-merge")];
    const report = await run(
      `for f in c.txt ~/.claude/session ~/.claude/settings.json ${outside.join(" ")}; do echo x > $f; done; git config core.pager x; true`,
    );
    expect(report).toContain("`c.txt` +1 −0");
    expect(existsSync(join(home, ".claude/session"))).toBe(true);
    expect(outside.filter((path) => existsSync(path))).toEqual([]);
    expect(readFileSync(join(home, ".claude/settings.json"), "utf8")).toBe(CANARY);
    expect(git("config", "--local", "--list")).not.toContain("pager");
  });
});
