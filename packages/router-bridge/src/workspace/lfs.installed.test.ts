import { expect, test } from "vitest";
import { hasProgram } from "../../../../tools/testbed/src/support/programs.ts";
import { openDesk } from "./desk.test-support.ts";

test.runIf(hasProgram("git-lfs"))("LFS files are undone, uploaded and merged whole", async () => {
  const { sh, job, order, read, folder } = openDesk({ workspace: "worktree" });
  sh("git lfs install --local; git lfs track '*.psd'; echo old > logo.psd");
  sh("git add .; git commit -qm Logo; git init -q --bare -b main ../remote.git");
  sh(`git remote add origin file://${folder}/remote.git; git push -q origin main`);
  const { branch, note } = await job("echo new > logo.psd");
  expect(note).toBeUndefined();
  expect(await order("undo")).toContain("undone");
  expect(await order("redo")).toContain("redone");

  // The remote is no forge's, so gh asks no server and the branch stays open.
  const answer = await order("pr");
  expect(answer).toMatch(/^Pushed/);
  expect(answer).not.toContain("hooks");
  sh(`git clone -qb ${branch} file://${folder}/remote.git ../clone`);
  expect(sh("git lfs install --local >&2; git lfs pull; cat logo.psd", `${folder}/clone`)).toBe(
    "new",
  );
  await order("merge");
  expect([read("logo.psd"), sh("git status --short")]).toEqual(["new\n", ""]);
});
