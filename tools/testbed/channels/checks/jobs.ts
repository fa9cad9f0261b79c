import { expect } from "vitest";
import { mara, theo } from "../../src/cast.ts";
import type { Content, Posted } from "../../src/channels/stand-in.ts";
import { AGENT, type Check, type Scene, type Watched } from "../scene.ts";

export const FIX = "fix the null check in src/cart.ts";

async function longJob({ router, mark }: Scene, where: Watched): Promise<void> {
  await where.say(mara, [AGENT, ` ${FIX} [wait ${mark}] [say Guarded the total.]`]);
  await router.waitForRun(`[wait ${mark}]`);
  await where.nextReply(/: started|waiting for its turn/);
}

async function earlyAndLate(scene: Scene, where: Watched): Promise<void> {
  await where.order("/router on", "Router on");
  await where.order([AGENT, ` ${FIX} [say Quick fix.]`], "Quick fix.");
  await longJob(scene, where);
  scene.router.release(scene.mark);
  await where.nextReply(/Guarded the total[^]*done in/);
  expect(where.replies().filter(({ text }) => text.includes("done in"))).toHaveLength(2);
}

async function inBranch(scene: Scene): Promise<void> {
  await earlyAndLate(scene, await scene.branch());
  expect(scene.room.replies()).toEqual([]);
}

/** Runs two jobs, and tells the first to stop by replying to its result. */
async function replyToOlder(
  { room }: Scene,
  reply: (to: Posted, words: Content) => Promise<Watched>,
): Promise<void> {
  await room.order("/router on", "Router on");
  const older = await room.order([AGENT, ` ${FIX} [say The first.]`], "The first.");
  await room.order([AGENT, ` ${FIX} [say The second.]`], "The second.");
  const where = await reply(older, [AGENT, " cancel the job"]);
  const { text } = await where.nextReply("has ended already");
  expect(older.text).toContain(/Job \w{6}/.exec(text)?.[0]);
}

export const JOBS: readonly Check[] = [
  {
    title: "a job's result arrives in the room, early and late",
    run: (scene) => earlyAndLate(scene, scene.room),
  },
  { title: "a job's result arrives in its thread", needs: ["threads"], run: inBranch },
  { title: "a job's result arrives in its topic", needs: ["topics"], run: inBranch },
  {
    title: "a reply to an older result means that job",
    needs: ["replies"],
    run: (scene) =>
      replyToOlder(scene, (replyTo, words) =>
        scene.room.say(mara, words, { replyTo }).then(() => scene.room),
      ),
  },
  {
    title: "a thread under an older result means that job",
    channel: "slack",
    run: (scene) =>
      replyToOlder(scene, async (root, words) => {
        const thread = await scene.thread(root);
        await thread.say(mara, words);
        return thread;
      }),
  },
  {
    title: "a task is free of the channel's markup",
    needs: ["others_tags"],
    async run({ room, router, mark }) {
      const [code, link] = ["a < b && c > 0", "https://example.org/bug?id=1&tab=2"];
      await room.order("/router on", "Router on");
      await room.skippedByRule(theo, "👍");
      const task = [AGENT, ` ${FIX}: `, { code }, " fails, see ", { link }, " from "];
      await room.say(mara, [...task, { tag: theo }, ` ${mark}`]);
      const { request } = await router.waitForRun(mark);
      expect(request.task_meta.summary.replace(/@?theo(?:_b)?/i, "Theo")).toBe(
        `${FIX}: \`${code}\` fails, see ${link} from Theo ${mark}`,
      );
      await room.nextReply("done in");
    },
  },
  {
    title: "the owner cancels a job by mention, and a guest cannot",
    async run(scene) {
      const { room } = scene;
      await room.order("/router on", "Router on");
      await longJob(scene, room);
      await room.say(theo, [AGENT, " cancel the job"]);
      await room.nextReply("Noted.");
      await room.order([AGENT, " cancel the job"], /cancelled/i);
    },
  },
];
