import { expect, test } from "vitest";
import { openDesk } from "./desk.test-support.ts";

/** All that the state folder and git still say, once git has dropped what nothing refers to. */
function traces({ sh, stored }) {
  sh("git gc -q --prune=now");
  return stored() + sh("git cat-file --batch-all-objects --batch; grep -rI '' .git; find .git");
}

test.each([
  ["purge", {}],
  ["purge in one chat", { chat: "telegram:-100" }],
  ["forget", { person: { channel: "telegram", id: "mara" } }],
])("%s leaves no task text, and keeps the work and the way to undo", async (_, erasure) => {
  const desk = openDesk({ workspace: "worktree" });
  const { job, order, workbench, read } = desk;
  await job("echo gone > c.txt", "zebra discarded");
  await order("discard");
  await order("discard yes");
  await job("echo one > a.txt", "zebra first");
  await job("echo two > b.txt", "zebra second");
  expect(traces(desk)).toContain("zebra");
  await workbench.erase(erasure, []);
  expect(traces(desk)).not.toContain("zebra");
  expect(await order("undo")).toContain("undone");
  expect(await order("merge")).toMatch(/^Merged router\/\w{6} into/);
  expect(["a.txt", "b.txt"].map(read)).toEqual(["one\n", "b\n"]);
});

test("forget leaves another person's words, and the owner's own history", async () => {
  const { job, order, workbench, sh, tree } = openDesk({ workspace: "worktree" });
  await job("echo zero > a.txt", "merged", "Theo");
  await order("merge");
  await job("echo one > a.txt", "zebra", "Theo");
  await job("echo two > b.txt", "giraffe");
  await workbench.erase({ person: { channel: "telegram", id: "Theo" } }, []);
  expect(sh("git log --format=%s", tree().root)).toBe("giraffe\nJob 000002\nmerged\nStart");
  await workbench.erase({ chat: "telegram:-10" }, []);
  expect(sh("git log -1 --format=%s", tree().root)).toBe("giraffe");
});

test("a job that is erased while it runs is committed without its task", async () => {
  const desk = openDesk({ workspace: "worktree" });
  const job = await desk.start("zebra");
  desk.sh("echo x > a.txt", job.directory);
  await desk.workbench.erase({}, []);
  expect((await job.finish()).files).toHaveLength(1);
  expect(traces(desk)).not.toContain("zebra");
});
