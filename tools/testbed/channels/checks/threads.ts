import { expect } from "vitest";
import { ines, mara, theo } from "../../src/cast.ts";
import { QUESTION } from "../rig.ts";
import { AGENT, type Check } from "../scene.ts";

const REQUEST = [AGENT, " find a table for Friday"];

export const THREADS: readonly Check[] = [
  {
    title: "the asker's answer to the agent's question passes",
    async run({ room }) {
      expect((await room.answered(mara, REQUEST)).answer.text).toContain(QUESTION);
      await room.answered(mara, "8");
    },
  },
  {
    title: "a bystander's remark after the agent's question is skipped",
    async run({ room }) {
      expect((await room.answered(ines, REQUEST)).answer.text).toContain(QUESTION);
      await room.skipped(theo, "lol");
    },
  },
  {
    title: "the answer passes in a thread under the asker's own request",
    needs: ["threads"],
    async run(scene) {
      const { line } = await scene.room.answered(mara, REQUEST);
      await (await scene.thread(line)).answered(mara, "8");
    },
  },
  {
    title: "the answer passes in a thread under the agent's question",
    needs: ["threads"],
    async run(scene) {
      const { answer } = await scene.room.answered(mara, REQUEST);
      await (await scene.thread(answer)).answered(mara, "8");
    },
  },
  {
    title: "the same word in a thread under a third person's line is no answer",
    needs: ["threads"],
    async run(scene) {
      const root = await scene.room.skipped(theo, "how many eggs are left, Ines?");
      await scene.room.answered(mara, REQUEST);
      await (await scene.thread(root)).skipped(mara, "8");
    },
  },
  {
    title: "in a thread that the agent began, an emoji or a tag of somebody else costs no turn",
    needs: ["threads"],
    async run(scene) {
      const { answer } = await scene.room.answered(mara, [AGENT, " add milk to the list"]);
      const thread = await scene.thread(answer);
      await thread.skippedByRule(theo, "👍");
      if (scene.can("others_tags"))
        await thread.skippedByRule(ines, [{ tag: theo }, " did you get home all right?"]);
      if (!scene.can("answers_in_threads"))
        await thread.answered(mara, "please add bread to the list too");
    },
  },
  {
    title: "in a thread that the agent joined, its question is answered and chatter is skipped",
    needs: ["threads"],
    async run(scene) {
      const thread = await scene.thread(await scene.room.skipped(theo, "dinner on Friday, then"));
      await thread.answered(mara, REQUEST);
      await thread.answered(mara, "8");
      if (scene.can("others_tags"))
        await thread.skippedByRule(ines, [{ tag: theo }, " you left your scarf at ours"]);
      await thread.skipped(theo, "ha, always me");
      expect(scene.room.replies()).toEqual([]);
    },
  },
  {
    title: "an open question in a thread is judged, with the line that the thread grew from",
    needs: ["threads"],
    async run(scene) {
      const root = await scene.room.skipped(theo, "we could go swimming on Sunday");
      await scene.room.skipped(mara, "the parcel came");
      const thread = await scene.thread(root);
      await thread.skipped(ines, `does anyone know when ${scene.mark} opens?`);
      for (const words of ["nice", "lovely", "good plan", "same", "true", "ha"]) {
        await thread.skipped(theo, words);
      }
      await thread.skipped(mara, `does anyone know what ${scene.mark} costs?`);
      const prompts = scene.prompts(scene.mark);
      expect(prompts).toHaveLength(4);
      for (const prompt of prompts) {
        expect(prompt).toMatch(/"Theo": "we could go swimming on Sunday"/i);
        expect(prompt).not.toContain("parcel");
      }
    },
  },
  {
    title: "an open question in a topic is judged as it is outside one, whoever opened the topic",
    needs: ["topics"],
    async run(scene) {
      for (const opener of [mara, theo]) {
        const topic = await scene.topic(opener);
        await topic.skipped(theo, `does anyone know when ${scene.mark} opens?`);
      }
      expect(scene.prompts(scene.mark)).toHaveLength(4);
      expect(scene.prompts(scene.mark).join()).not.toContain("a reply to");
    },
  },
  {
    title: "a question that the agent asks in a topic is answered there, and in no other",
    needs: ["topics"],
    async run(scene) {
      const [here, there] = [await scene.topic(ines), await scene.topic(ines)];
      await here.answered(mara, REQUEST);
      await there.skipped(mara, "8");
      await here.answered(mara, "8");
    },
  },
];
