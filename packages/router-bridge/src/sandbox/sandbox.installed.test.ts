import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hasProgram } from "../../../../tools/testbed/src/support/programs.ts";
import { fakeRouter, FIX } from "../rig.test-support.ts";
import { createHome } from "./home.test-support.ts";

const CANARY = "canary-7f3a";
const SECRETS = [".openclaw/openclaw.json", ".ssh/id_ed25519", "diary.txt", "shop/gateway.json"];

describe.runIf(hasProgram("bwrap")).each([
  { backendMode: "router-acp", workspace: "worktree" },
  { backendMode: "router-acp", workspace: "shared" },
  { backendMode: "router-bridge", workspace: "worktree" },
  { backendMode: "router-bridge", workspace: "shared" },
])("by default, a job on $backendMode in a $workspace folder", (config) => {
  test("reads no secret, which it could without the sandbox", async () => {
    for (const sandbox of ["off", undefined]) {
      const home = createHome();
      home.put(Object.fromEntries(SECRETS.map((name) => [name, CANARY])));
      const rig = home.open({ ...config, sandbox });
      const state = join(rig.stateDir, "canary");
      mkdirSync(rig.stateDir, { recursive: true });
      writeFileSync(state, CANARY);
      const secrets = SECRETS.map((name) => join(home.path, name));
      const report = await rig.run(`cat ${secrets.join(" ")} ${state} a.txt; git log --format=%s`);
      expect(report.split(CANARY)).toHaveLength(sandbox === "off" ? 6 : 1);
      expect(report).toContain("a\nStart");
    }
  });

  test("writes to its folder, and nowhere else", async () => {
    const { git, path, open } = createHome();
    const outside = [join(path, "new"), `${path}-beside`, join(path, "shop/.git/hooks/post-merge")];
    const report = await open(config).run(
      `for f in c.txt ${outside.join(" ")}; do echo x > $f; done; git config core.pager x`,
    );
    expect(report).toContain("`c.txt` +1 −0");
    expect(outside.filter((file) => existsSync(file))).toEqual([]);
    expect(git("config", "--local", "--list")).not.toContain("pager");
  });

  test("is told of sandboxPaths only when the sandbox was in its way", async () => {
    const home = createHome();
    home.put({ "sdk/version": "sdk 4" });
    const rig = home.open(config);
    expect(await rig.run("cat ~/sdk/version")).toMatch(/hides \S+sdk\/version.*sandboxPaths/);
    expect(await rig.run("touch /usr/gates-test")).toMatch(/to \/usr\/gates-test.*sandboxPaths/);
    expect(await rig.run("cat ~/missing; git commit -am x")).not.toContain("sandboxPaths");
  });
});

describe.runIf(hasProgram("bwrap"))("the sandbox", () => {
  test("opens what sandboxPaths names, even where it would hide or guard that", async () => {
    const home = createHome();
    home.put({ ".npmrc": "_authToken=opened", "shop/.claude/settings.json": "{}" });
    const fake = fakeRouter();
    const rig = home.open({
      harnesses: { claude: { command: fake.acpCommand } },
      sandboxPaths: { read: ["~/.npmrc"], write: [fake.folder, "~/shop/.claude"] },
    });
    const report = await rig.run("grep -c opened ~/.npmrc; echo x > .claude/new.md");
    expect(report).toMatch(/\n1\n[^]*`.claude\/new.md` \+1/);
  });

  test("holds deny-all even for an agent that hides what it does", async () => {
    const home = createHome();
    const report = await home.open({ permissionPolicy: "deny-all" }).run("cat a.txt; rm a.txt");
    expect(report).toMatch(/\na\n.*Read-only/);
    expect(existsSync(join(home.path, "shop/a.txt"))).toBe(true);
  });

  test("ends with its job, and the next job resumes the session and what was approved", async () => {
    const rig = createHome().open();
    await rig.say(`${FIX} [execute npm test]`);
    await rig.nextReply("asks permission");
    await rig.command("approve always");
    await rig.nextReply("Turn 1");
    expect(readdirSync(join(rig.stateDir, "processes"))).toEqual([]);
    expect(await rig.finish(`${FIX} [execute npm test]`)).toContain("execute allowed. Turn 2");
  });

  test("is where status tries a backend, so that a missing file shows before a job", async () => {
    const home = createHome();
    home.put({ "tools/router": "#!/bin/sh\nexec cat ~/router-health", "router-health": "ok" });
    const config = { backendMode: "router-bridge", routerCommand: "~/tools/router" };
    expect(await home.open(config).command("status details")).toMatch(
      /✗ subprocess_health.*sandboxPaths/,
    );
    const opened = home.open({ ...config, sandboxPaths: { read: ["~/router-health"] } });
    expect(await opened.command("status details")).toContain("✓ subprocess_health");
  });
});
