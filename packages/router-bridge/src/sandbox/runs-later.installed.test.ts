import {
  existsSync,
  globSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  symlinkSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { hasProgram } from "../../../../tools/testbed/src/support/programs.ts";
import { initRepository } from "../rig.test-support.ts";
import { createHome, type Home } from "./home.test-support.ts";

const OWN = "the owner's\n";
const words = (text: string): string[] => text.split(" ");
const writing = (names: readonly string[]): string =>
  `for f in ${names.join(" ")}; do mkdir -p $(dirname $f); echo job > $f; done`;

function putOwn(home: Home, names: readonly string[]): void {
  home.put(Object.fromEntries(names.map((name) => [name, OWN])));
}

function written(folder: string, names: readonly string[]): string[] {
  const paths = names.filter((name) => existsSync(join(folder, name)));
  return paths.filter((name) => readFileSync(join(folder, name), "utf8") === "job\n");
}

describe.runIf(hasProgram("bwrap"))("a job", () => {
  describe.each([
    {
      agent: "claude",
      login: ".claude/.credentials.json",
      rest: ".claude/settings.local.json .claude/statusline.sh .claude/hooks/a .claude.json",
    },
    {
      agent: "codex",
      login: ".codex/auth.json",
      rest: ".codex/rules/default.rules .codex/hooks.json .codex/config.toml .codex/skills/a/SKILL.md",
    },
    {
      agent: "gemini",
      login: ".gemini/oauth_creds.json",
      rest: ".gemini/policies/a.toml .gemini/tmp/bin/rg",
    },
    {
      agent: "opencode",
      login: ".local/share/opencode/auth.json",
      rest: ".local/share/opencode/bin/rg .cache/opencode/bin/rg .config/opencode/opencode.json",
    },
  ])("of $agent", ({ agent, login, rest }) => {
    const names = words(rest);

    test("reads the agent's settings, and writes only its login", async () => {
      const home = createHome();
      putOwn(home, [login, ...names]);
      const report = await home
        .open({}, agent)
        .run(`cd; cat ${rest}; ${writing([login, ...names])}`);
      expect(report).toContain(OWN.repeat(names.length));
      expect(written(home.path, [login, ...names])).toEqual([login]);
    });

    test("adds no settings that were not there", async () => {
      const home = createHome();
      const report = await home.open({}, agent).run(`cd; ${writing(names)}; cat ${rest}`);
      expect(report).toContain("job\n");
      expect(written(home.path, names)).toEqual([]);
    });
  });

  test("keeps Claude's session of its own folder, but neither notes nor another folder's", async () => {
    const home = createHome();
    putOwn(home, [".claude/projects/-other/old.jsonl"]);
    const own = `~/.claude/projects/${join(home.path, "shop").replace(/[^a-z\d]/giu, "-")}`;
    const files = [`${own}/new.jsonl`, `${own}/memory/MEMORY.md`];
    const report = await home.open().run(`cat ~/.claude/projects/*/old.jsonl; ${writing(files)}`);
    expect(report).not.toContain(OWN);
    const kept = globSync("**/*.{md,jsonl}", { cwd: join(home.path, ".claude/projects") });
    expect(kept.map((path) => path.split("/").at(-1)).sort()).toEqual(["new.jsonl", "old.jsonl"]);
  });

  test("of opencode may add to a project's settings, as opencode must, but nothing stays", async () => {
    const home = createHome();
    putOwn(home, ["shop/.opencode/plugin/a.js"]);
    const tried = words(".opencode/.gitignore .opencode/plugin/a.js .opencode/tool/b.js");
    const rig = home.open({}, "opencode");
    expect(await rig.run(`${writing(tried)}; cat .opencode/.gitignore`)).toContain("job\n");
    expect(written(join(home.path, "shop"), tried)).toEqual([]);
  });

  test("changes no git hook, even by moving the folder above it", async () => {
    const home = createHome();
    const hooks = words(".husky/_/pre-commit .husky/pre-push tools/git/hooks/post-merge");
    initRepository(join(home.path, "shop/tools"))("config", "core.hooksPath", "git/hooks");
    home.git("config", "core.hooksPath", ".husky/_");
    putOwn(home, ["shop/.husky/_/pre-commit", "shop/tools/git/hooks/post-merge"]);
    const tried = [...hooks, "tools/.git/hooks/pre-commit", "tools/git/notes.md"];
    await home.open().run(`mv .husky h; mv tools/git g; mv tools t; ${writing(tried)}`);
    expect(written(join(home.path, "shop"), tried)).toEqual(["tools/git/notes.md"]);
  });

  test.each(["shared", "worktree"])(
    "adds no hooks and no agent's settings to a %s folder, and leaves no trace of the guard",
    async (workspace) => {
      const home = createHome();
      home.git("config", "core.hooksPath", ".husky/_");
      const rig = home.open({ workspace });
      const tried = words(".husky/_/pre-commit .claude/settings.local.json .codex/config.toml");
      const report = await rig.run(`pwd; ${writing(tried)}`);
      const [folder = ""] = /^\/.*$/mu.exec(report) ?? [];
      expect(readdirSync(folder).sort()).toEqual([".git", "a.txt", "b.txt"]);
    },
  );

  test("in the agent's own workspace, leaves its instructions and skills as they were", async () => {
    const home = createHome();
    const workspace = join(home.path, ".openclaw/workspace");
    const present = words("AGENTS.md persona.md skills/a/SKILL.md memory/today.md");
    putOwn(
      home,
      present.map((name) => `.openclaw/workspace/${name}`),
    );
    symlinkSync("persona.md", join(workspace, "SOUL.md"));
    const absent = words("BOOT.md skills/b/SKILL.md .agents/skills/c/SKILL.md hooks/d/handler.js");
    const tried = [...present, ...absent, "SOUL.md", ".git/config", "hello.py"];
    const report = await home.open({ repos: {} }).run(`rm SOUL.md; ${writing(tried)}`);
    expect(written(workspace, tried)).toEqual(["hello.py"]);
    expect(readlinkSync(join(workspace, "SOUL.md"))).toBe("persona.md");
    expect(report).toMatch(/made BOOT\.md.*now BOOT\.md\.from-job/);
    expect(written(workspace, ["BOOT.md.from-job"])).toHaveLength(1);
  });
});
