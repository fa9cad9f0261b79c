import { mkdirSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { hasProgram } from "../../../../tools/testbed/src/support/programs.ts";
import { createHome } from "./home.test-support.ts";

const TOKEN = "canary-7f3a";

describe.runIf(hasProgram("bwrap")).each(["shared", "worktree"])("in a %s folder", (workspace) => {
  test("git has the owner's settings, and none of their logins", async () => {
    const home = createHome();
    home.put({
      ".gitconfig": `[include]\npath = ~/dotfiles/git\n[commit]\ngpgsign = true
        [core]\nexcludesFile = ~/dotfiles/ignore\n[github]\ntoken = ${TOKEN}
        [url "https://${TOKEN}@example.com/"]\ninsteadOf = https://example.com/`,
      "dotfiles/git": '[user]\nname = Mara \\"M\\" Ito\nemail = mara@example.com',
      "dotfiles/ignore": "*.swp",
    });
    home.git("remote", "add", "origin", `https://mara:${TOKEN}@example.com/shop.git`);
    home.git("config", "shop.flavour", "vanilla");
    const report = await home
      .open({ workspace })
      .run(
        `git check-ignore a.swp; git config shop.flavour; git config -l | cat - ~/.gitconfig | grep -c ${TOKEN}; ` +
          "cd /tmp; git init -q new; cd new; git commit -q --allow-empty -m x; git log --format=%an",
      );
    expect(report).toContain('a.swp\nvanilla\n0\nMara "M" Ito');
  });

  test.runIf(hasProgram("git-lfs"))("git reads changed and earlier LFS files", async () => {
    const home = createHome();
    home.git("lfs", "install");
    home.git("lfs", "track", "*.bin");
    home.put({ "shop/model.bin": "first weights\n" });
    home.git("add", ".");
    home.git("commit", "--quiet", "--message=Add the model");
    const report = await home
      .open({ workspace })
      .run(
        "echo second > model.bin; git diff --name-only; git cat-file --filters HEAD:model.bin; git status -s",
      );
    expect(report).toContain("\n\nmodel.bin\nfirst weights\n M model.bin\n");
  });
});

describe.runIf(hasProgram("bwrap"))("a build", () => {
  test("finds a program behind links on the PATH with its libraries, and nothing else there", async () => {
    const home = createHome();
    home.put({
      "runtimes/v24/bin/node": '#!/bin/sh\ncat "$(dirname "$(realpath "$0")")/../lib/version"',
      "runtimes/v24/lib/version": "linked 24\n",
      "documents/tidy": "#!/bin/sh\nls ~/documents",
      "documents/diary.txt": "",
    });
    const bin = join(home.path, ".local/bin");
    mkdirSync(bin, { recursive: true });
    symlinkSync("v24", join(home.path, "runtimes/current"));
    symlinkSync("../../runtimes/current/bin/node", join(bin, "node"));
    symlinkSync(join(home.path, "documents/tidy"), join(bin, "tidy"));
    vi.stubEnv("PATH", [bin, process.env["PATH"]].join(delimiter));
    expect(await home.open().run("node; tidy")).toContain("\n\nlinked 24\ntidy\n");
  });

  test("has its toolchain, a cache and the owner's registry, without its login", async () => {
    const home = createHome();
    home.put({
      ".rustup/settings.toml": "stable\n",
      ".npmrc": `registry=https://npm.example.com/\n//npm.example.com/:_authToken=${TOKEN}\n`,
    });
    const report = await home
      .open()
      .run("mkdir -p ~/.cache/build && cat ~/.rustup/settings.toml ~/.npmrc");
    expect(report).toContain("stable\nregistry=https://npm.example.com/\nTurn");
  });
});
