import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createRig, fakeRouter, FIX, GROUP, initRepository } from "../rig.test-support.ts";

const replyTo = (agentsLine) => ({ mention: "reply", agentsLine });

async function twoJobs(config) {
  const rig = createRig(config);
  initRepository(rig.workspace);
  const first = await rig.finish(
    `${FIX} [sh echo a > logo.ts] [say The logo is round and blue now.]`,
  );
  await rig.finish(`${FIX} [sh echo b > price.ts]`);
  const files = () =>
    ["logo.ts", "price.ts"].filter((name) => existsSync(join(rig.workspace, name)));
  return { rig, first, files };
}

async function twoRepositories(config) {
  const fake = fakeRouter();
  const repos = { shop: join(fake.folder, "shop"), blog: join(fake.folder, "blog") };
  Object.values(repos).forEach((folder) => initRepository(folder));
  const rig = createRig({ repos, ...config }, { fake });
  const first = await rig.finish(`in shop, ${FIX} [sh echo a > logo.ts]`);
  await rig.finish(`in blog, ${FIX} [sh echo b > price.ts]`);
  return { rig, first, repos };
}

test.each([
  ["its result", (first) => replyTo(first)],
  ["a later part of its result", () => replyTo("The logo is round and blue now.")],
  ["its result, known by its id alone", () => ({ ...replyTo(""), replyToId: "7" })],
  ["its result, as a thread", () => ({ place: { ...GROUP, thread: "7" } })],
])("undo in reply to %s takes back the older job, however late", async (_, reply) => {
  const { rig, first, files } = await twoJobs();
  rig.room.runtime.logic.posted(GROUP, first, "7");
  rig.room.wait(3600);
  await rig.say("undo this", reply(first));
  await rig.nextReply("undone");
  expect(files()).toEqual(["price.ts"]);
});

test.each(["Job abcdef: done.", "Some other words of the agent's"])(
  "an order in reply to %j changes nothing, and a line that is no reply means the last job",
  async (line) => {
    const { rig, files } = await twoJobs();
    await rig.say("undo this", replyTo(line));
    await rig.nextReply("cannot tell which job");
    expect(await rig.command("undo", { agentsLine: line })).toContain("cannot tell which job");
    expect(files()).toEqual(["logo.ts", "price.ts"]);
    await rig.say("undo");
    await rig.nextReply("undone");
    expect(files()).toEqual(["logo.ts"]);
  },
);

test("a follow-up runs in the replied job's repository, and is told of that job", async () => {
  const { rig, first, repos } = await twoRepositories();
  await rig.finish("add a test for that too", replyTo(first));
  const { request } = rig.fake.runs().at(-1);
  expect(request.task_meta.cwd).toBe(repos.shop);
  expect(request.continuity_summary).toContain("logo.ts");
  expect(request.continuity_summary).not.toContain("price.ts");
});

test("a follow-up finds its way back to a folder that has no name", async () => {
  const fake = fakeRouter();
  const blog = join(fake.folder, "blog");
  initRepository(blog);
  const rig = createRig({ repos: { blog }, workingDirectory: "." }, { fake });
  const first = await rig.finish(FIX);
  await rig.finish(`in blog, ${FIX}`);
  expect(await rig.finish("add a test for that too", replyTo(first))).toContain("In repo");
});

test("a follow-up starts nothing where that job's folder is no longer on offer", async () => {
  const before = createRig();
  const first = await before.finish(FIX, { id: "earlier" });
  const { fake } = before;
  const rig = createRig({ workingDirectory: fake.folder }, { fake });
  expect(await rig.finish("add a test for that too", replyTo(first))).toContain("no longer run");
  expect(fake.runs()).toHaveLength(1);
});

test("merge in reply to one repository's job leaves the other's branch alone", async () => {
  const { rig, first, repos } = await twoRepositories({ workspace: "worktree" });
  await rig.say("merge it", replyTo(first));
  await rig.nextReply(/Merged|changed nothing/);
  expect(existsSync(join(repos.blog, "price.ts"))).toBe(false);
});

test("a reply resumes its job's session after a fresh one was started", async () => {
  const rig = createRig({ backendMode: "router-acp" });
  const first = await rig.finish(FIX);
  await rig.command("new");
  await rig.finish(FIX);
  await rig.finish("add a test for that too", replyTo(first));
  const [one, two, three] = rig.fake.prompts().map(({ sessionId }) => sessionId);
  expect([one === two, one === three]).toEqual([false, true]);
});

test("a stop in reply ends that job alone", async () => {
  const rig = createRig({ holdMs: 0 });
  await rig.say(`${FIX} [wait]`);
  await rig.nextReply("started");
  await rig.say(`${FIX} again`);
  const { text } = await rig.nextReply("waiting for its turn");
  await rig.say("stop", replyTo(text));
  await rig.nextReply("cancelled before it started");
  await rig.say("stop", replyTo(text));
  await rig.nextReply("has ended already");
  rig.room.runtime.logic.aborted({ place: GROUP, isOwner: true, repliedText: text });
  rig.fake.release();
  await rig.nextReply("done in");
});

test("an order's answer is sent late where the host no longer takes a reply", async () => {
  const { rig } = await twoJobs();
  await rig.say("undo", {}, { reply: () => false });
  expect(rig.texts().at(-1)).toContain("undone");
});
