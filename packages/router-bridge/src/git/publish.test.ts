import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { openDesk } from "../workspace/desk.test-support.ts";

const OPENS = 'echo "$@" > ../args; cat > ../input; echo https://example.com/pull/7';

/** Each remote has a forge's address, which git is told to look for in a local folder. */
async function withRemotes(owners, gh = OPENS) {
  const desk = openDesk({ workspace: "worktree" });
  const { folder, sh } = desk;
  sh(`git config url.${folder}/forge/.insteadOf git@github.com:`);
  for (const [name, owner] of Object.entries(owners)) {
    sh(`git init -q --bare ../forge/${owner}/shop.git`);
    sh(`git remote add ${name} git@github.com:${owner}/shop.git; git push -qu ${name} main`);
  }
  mkdirSync(join(folder, "bin"));
  writeFileSync(join(folder, "bin/gh"), `#!/bin/sh\n${gh}\n`, { mode: 0o755 });
  vi.stubEnv("PATH", `${folder}/bin:${process.env.PATH}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  const pushedTo = (owner) => sh(`git -C ../forge/${owner}/shop.git branch --list 'router/*'`);
  return { ...desk, pushedTo };
}

test.each([
  [{ origin: "mara", upstream: "acme" }, "origin"],
  [{ fork: "mara", origin: "acme" }, "fork"],
])(
  "with the remotes %j, a branch goes to the fork and is offered upstream",
  async (owners, own) => {
    const { job, order, read, pushedTo } = await withRemotes(owners);
    const { branch } = await job("echo x > a.txt");
    expect(await order("pr")).toContain(`to ${own}, and opened`);
    expect([pushedTo("mara"), pushedTo("acme")]).toEqual([branch, ""]);
    expect(read("../args")).toContain("repos/acme/shop/pulls");
    expect(JSON.parse(read("../input"))).toMatchObject({ head: `mara:${branch}`, base: "main" });
  },
);

test("where either remote could be the owner's, nothing is pushed until git's config says", async () => {
  const { job, order, sh, read, pushedTo } = await withRemotes({ mine: "mara", origin: "acme" });
  const { branch } = await job("echo x > a.txt");
  expect(await order("pr")).toContain("git config remote.pushDefault");
  sh("git config remote.pushDefault mine");
  await order("pr");
  expect([pushedTo("mara"), pushedTo("acme")]).toEqual([branch, ""]);
  expect(read("../args")).toContain("repos/acme/shop/pulls");
});

test("the owner's unpushed commits are published only after a yes", async () => {
  const { job, order, sh, pushedTo } = await withRemotes({ origin: "acme" });
  sh("git commit -q --allow-empty -m 'Not ready'");
  await job("echo x > a.txt");
  expect(await order("pr yes")).toMatch(/also publish 1 commit of yours from main[^]*Not ready/);
  expect(pushedTo("acme")).toBe("");
  expect(await order("pr yes")).toContain("with 1 commit of yours from main, and opened");
});

test("a refusal that is not about the login does not advise one, and a skipped hook is named", async () => {
  const gh = "echo 'gh: Validation Failed (HTTP 422)' >&2; exit 1";
  const { job, order, sh } = await withRemotes({ origin: "acme" }, gh);
  sh("echo 'exit 1' > .git/hooks/pre-push; chmod +x .git/hooks/pre-push");
  await job("echo x > a.txt");
  const answer = await order("pr");
  expect(answer).toMatch(/HTTP 422[^]*hooks were skipped \(pre-push\)/);
  expect(answer).not.toContain("login");
});
