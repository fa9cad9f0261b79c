import { expect } from "vitest";
import { mara, theo } from "../../src/cast.ts";
import { waitUntil } from "../../src/support/wait.ts";
import { AGENT, type Check, type Scene, type Watched } from "../scene.ts";
import { FIX } from "./jobs.ts";

async function pressButtons({ mark }: Scene, where: Watched): Promise<void> {
  await where.order("/router on router-acp", "Router on");
  await where.say(mara, [AGENT, ` ${FIX} [edit ${mark}.txt]`]);
  const request = await where.nextReply("asks permission");
  where.press?.(theo, request, "Approve");
  await where.nextReply(/Only an owner|not authorized/);
  where.press?.(mara, request, "Deny");
  await where.nextReply("edit refused");
  where.press?.(mara, request, "Approve");
  await where.nextReply("settled already");
}

async function editProgress({ router, mark }: Scene, where: Watched): Promise<void> {
  await where.order("/router on router-acp", "Router on");
  await where.say(mara, [AGENT, ` ${FIX} [step Reading] [wait ${mark}] [read a.txt] [pause 1500]`]);
  const progress = await where.nextReply("working");
  router.release(mark);
  await waitUntil("an edit", () => (where.edits?.(progress) ?? 0) > 0);
  await where.nextReply("done in");
  expect(where.replies().filter(({ text }) => text.includes("working"))).toHaveLength(1);
}

export const WORKBENCH: readonly Check[] = [
  {
    title: "a button counts from an owner alone, and once",
    needs: ["buttons"],
    run: (scene) => pressButtons(scene, scene.room),
  },
  {
    title: "a button works in a thread",
    needs: ["buttons"],
    run: async (scene) => pressButtons(scene, await scene.branch()),
  },
  {
    title: "a job's progress edits one message",
    needs: ["edits"],
    run: (scene) => editProgress(scene, scene.room),
  },
  {
    title: "a job's progress edits one message in a thread",
    needs: ["edits"],
    run: async (scene) => editProgress(scene, await scene.branch()),
  },
];
