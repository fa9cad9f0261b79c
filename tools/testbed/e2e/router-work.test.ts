// The gateway is really killed here, while a git on its PATH holds an order at a chosen step.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createFakeRouter } from "../src/fake-router/index.ts";
import { builtPlugin, mara, startTestbed, waitUntil } from "../src/index.ts";
import { requireProgram } from "../src/support/programs.ts";
import { initRepository } from "../src/support/repository.ts";

const fake = createFakeRouter();
const [shop, blog, bin, hold, held] = ["shop", "blog", "bin", "hold", "held"].map((name) =>
  join(fake.folder, name),
);
const GIT = `#!/bin/sh
if [ -f ${hold} ] && echo "$*" | grep -qf ${hold}; then
  touch ${held}/$$
  while [ -f ${hold} ]; do sleep 0.1; done
  exit 1
fi
exec ${requireProgram("git")} "$@"
`;
let testbed, git, blogGit;

const read = (name) => existsSync(join(shop, name)) && readFileSync(join(shop, name), "utf8");
const write = (name, text) => writeFileSync(join(shop, name), text);

beforeAll(async () => {
  git = initRepository(shop);
  blogGit = initRepository(blog);
  for (const root of [shop, blog]) writeFileSync(join(root, ".git/info/exclude"), ".env*\n");
  mkdirSync(bin);
  writeFileSync(join(bin, "git"), GIT, { mode: 0o755 });
  const router = {
    backendMode: "router-bridge",
    routerCommand: fake.command,
    repos: { shop, blog },
  };
  testbed = await startTestbed({
    plugins: [builtPlugin("router-bridge", { ...router, workspace: "worktree" })],
    env: {
      PATH: [bin, dirname(process.execPath), process.env.PATH].join(delimiter),
      // Or the host puts /usr/bin first.
      OPENCLAW_PATH_BOOTSTRAPPED: "1",
    },
  });
});

afterAll(async () => {
  await testbed?.stop();
  fake.remove();
});

async function exchange(chat, text, answer) {
  chat.say(mara, text);
  return (await chat.nextReply(answer)).text;
}

test("merges that a kill cuts short happen whole or not at all, and purge keeps the work", async () => {
  const [early, late] = [testbed.telegram.group(), testbed.telegram.group()];
  const task = "zebra [sh echo new > a.txt; echo KEY=1 > .env]";
  await exchange(early, `/router run in blog, ${task}`, "done in");
  expect(await exchange(late, `/router run in shop, ${task}`, "done in")).toContain(
    "which a merge will not carry",
  );
  await exchange(late, "/router purge", "To go ahead");
  await exchange(late, "/router purge yes", "deleted");
  expect(git("log", "--all", "--decorate")).not.toContain("zebra");
  const records = join(testbed.gateway.stateDir, "openclaw-gates/router-bridge/work/work.json");
  expect(readFileSync(records, "utf8")).not.toContain("zebra");
  await exchange(late, "/router undo", "undone");
  await exchange(late, "/router redo", "redone");

  // One has its files in place but its branch not moved, and the other is clearing up.
  writeFileSync(hold, `${blog} update-ref .* refs/heads/main\n${shop} worktree remove\n`);
  mkdirSync(held);
  for (const chat of [early, late]) chat.say(mara, "/router merge");
  await waitUntil("both merges to be held", () => readdirSync(held).length === 2);
  await testbed.gateway.kill();
  rmSync(hold);
  expect(blogGit("status", "--short")).toBe("M a.txt");
  await testbed.gateway.restart();

  // The host delivers both commands again. One was taken back and runs anew, and the other was done.
  expect((await early.nextReply(/merged/i)).text).toMatch(/^Merged(?![^]*interruption)/);
  expect([blogGit("status", "--short", "--ignored"), blogGit("show", "main:a.txt")]).toEqual([
    "",
    "new",
  ]);
  const { text: answer } = await late.nextReply(/merged/i);
  expect(answer).toContain("just before an interruption");
  const [, kept] = /^Merged[^]*You can find that in (\S+)/.exec(answer);
  expect(readFileSync(join(kept, ".env"), "utf8")).toBe("KEY=1\n");
  expect([read("a.txt"), read("b.txt"), git("status", "--short"), git("branch")]).toEqual([
    "new\n",
    "b\n",
    "",
    "* main",
  ]);
}, 300_000);

test("in a shared folder, undo brings an ignored file back and asks about the owner's edit", async () => {
  const config = { workspace: "shared" };
  await testbed.gateway.editConfig({ plugins: { entries: { "router-bridge": { config } } } });
  const chat = testbed.telegram.group();
  write(".env.local", "KEY=mine\n");
  chat.say(mara, "/router run in shop, tidy up [wait edit] [sh mv .env.local settings.txt]");
  await fake.waitForRun("tidy up");
  write("notes.md", "mine\n");
  fake.release("edit");
  await chat.nextReply("done in");
  await exchange(chat, "/router undo", "the job or you changed notes.md");
  await exchange(chat, "/router undo rest", "undone");
  expect([".env.local", "settings.txt", "notes.md"].map(read)).toEqual([
    "KEY=mine\n",
    false,
    "mine\n",
  ]);
});
