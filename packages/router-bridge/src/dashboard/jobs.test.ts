import { existsSync } from "node:fs";
import { join } from "node:path";
import { carryOut, contentOf, createPanel } from "@openclaw-gates/gate-core/tools";
import { expect, test } from "vitest";
import { createRig, FIX, initRepository, waitUntil } from "../rig.test-support.ts";

const CODER = `
const fs = require("node:fs");
if (process.argv.includes("--health")) {
  console.log(JSON.stringify({ status: "healthy" }));
  process.exit();
}
const { task, task_meta } = JSON.parse(fs.readFileSync(0, "utf8"));
if (task.includes("badly")) console.log(JSON.stringify({ success: false, error: "No compiler." }));
else if (task.includes("slowly")) setInterval(() => {}, 1000);
else {
  fs.writeFileSync(task_meta.cwd + "/made.txt", "made");
  console.log(JSON.stringify({ success: true, output: "Made it." }));
}`;

async function open() {
  const routerCommand = [process.execPath, "-e", CODER, "--"];
  const rig = createRig({ workspace: "worktree", routerCommand });
  initRepository(rig.workspace);
  const panels = [
    await createPanel(rig.room.runtime, { settings: () => Promise.reject(new Error("unused")) }),
  ];
  const markup = async (canAct = true) =>
    (await contentOf(panels, { view: "jobs" }, { canAct, canOpenLinks: true })).markup;
  const buttons = async () =>
    new Map(
      Array.from(
        (await markup()).matchAll(/data-act="([^"]*)">([^<]*)/gu),
        ([, action = "", label]) => [label, action],
      ),
    );
  const press = async (label: string) =>
    carryOut(panels, JSON.parse((await buttons()).get(label)?.replaceAll("&quot;", '"') ?? ""));
  return { rig, markup, press, labels: async () => [...(await buttons()).keys()] };
}

test("a job is undone, redone and merged with one press each, and then has no order left", async () => {
  const { rig, markup, press, labels } = await open();
  await rig.finish(FIX);
  expect(await markup(false)).toMatch(/\/router undo \w{6}/u);
  await press("Undo");
  expect(await markup()).toContain("Undone");
  await press("Redo");
  expect(await press("Merge the branch")).toContain("Merged");
  expect(existsSync(join(rig.workspace, "made.txt"))).toBe(true);
  expect(await labels()).toEqual([]);
});

test("work that is not merged is discarded only on a second press", async () => {
  const { rig, press } = await open();
  await rig.finish(FIX);
  expect(await press("Discard the branch")).toContain("not merged");
  expect(await press("Yes, throw the work away")).toContain("Discarded");
});

test("a job that is cancelled on the dashboard says so in its own chat", async () => {
  const { rig, markup, press } = await open();
  const said = rig.say(`${FIX}, slowly`);
  await waitUntil("the job to start", async () => (await markup()).includes("At work"));
  await press("Cancel");
  await said;
  await rig.nextReply(/cancelled/u);
  expect(await markup()).toContain("Cancelled");
});

test("a failed job shows the reason that its chat was given", async () => {
  const { rig, markup } = await open();
  expect(await rig.finish(`${FIX}, badly`)).toContain("No compiler.");
  expect(await markup()).toMatch(/Failed[^]*No compiler\./u);
});
