import { expect } from "vitest";
import { mara, theo } from "../../src/cast.ts";
import { AGENT, type Check, type Scene, type Watched } from "../scene.ts";

export const FIX = "fix the null check in src/cart.ts";

async function longJob({ router, mark }: Scene, where: Watched): Promise<void> {
  await where.say(mara, [AGENT, ` ${FIX} [wait ${mark}] [say Guarded the total.]`]);
  await router.waitForRun(`[wait ${mark}]`);
  await where.nextReply(/started on|queued behind/);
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

export const JOBS: readonly Check[] = [
  {
    title: "a job's result arrives in the room, early and late",
    run: (scene) => earlyAndLate(scene, scene.room),
  },
  { title: "a job's result arrives in its thread", needs: ["threads"], run: inBranch },
  { title: "a job's result arrives in its topic", needs: ["topics"], run: inBranch },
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
