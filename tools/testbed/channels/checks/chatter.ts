import { expect } from "vitest";
import { ines, mara, theo } from "../../src/cast.ts";
import { waitUntil } from "../../src/support/wait.ts";
import { AGENT, type Check } from "../scene.ts";

export const CHATTER: readonly Check[] = [
  {
    title: "a direct message is answered, with no classifier call",
    needs: ["direct"],
    async run(scene) {
      const chat = await scene.standIn.direct?.(theo);
      await chat?.say(theo, `ha, same ${scene.mark}`);
      expect(await chat?.nextReply()).toMatchObject({ text: "Noted." });
      expect(scene.prompts(scene.mark)).toEqual([]);
    },
  },
  {
    title: "chatter costs no turn, and leaves no typing cue or reaction behind",
    async run(scene) {
      const { room, mark, provider } = scene;
      await room.skipped(theo, `running ten minutes late ${mark}`);
      await room.skippedByRule(ines, "👍");
      await room.skipped(ines, "Juno booked it last time");
      // Its answer shows that the host is done with the lines before it.
      const asked = await room.say(mara, "/triage why");
      const answer = await room.nextReply("stayed quiet");
      expect(provider.main.requests.filter(({ prompt }) => prompt.includes(mark))).toEqual([]);
      expect(room.replies()[0]).toEqual(answer);
      // IRC cuts the answer itself into several lines.
      if (scene.standIn.channel !== "irc") expect(room.replies()).toHaveLength(1);
      // The host marks the agent's name in passing, and the gate takes that back.
      await waitUntil("no reaction", () =>
        room.reactions().every((it) => it.messageId === asked.id),
      );
      // The command itself may have shown one.
      if (scene.can("quiet_typing")) expect(room.typing()).toBeLessThanOrEqual(1);
    },
  },
  {
    title: "skipped lines reach the agent exactly once",
    async run({ room, mark, provider }) {
      for (const round of ["first", "second"]) {
        await room.skipped(theo, `let's do Luigi's, ${round} ${mark}`);
        await room.answered(mara, [AGENT, ` book that, ${round} time ${mark}`]);
        const { turn } = await provider.main.waitForRequest(`${round} time ${mark}`);
        expect(turn.split(`Luigi's, ${round} ${mark}`).length - 1, round).toBe(1);
      }
    },
  },
  {
    title: "a skipped line reaches one turn only, under its sender's nick",
    channel: "irc",
    async run({ room, mark, provider }) {
      await room.skipped(theo, `let's do Luigi's ${mark}`);
      await room.answered(mara, [AGENT, ` book that ${mark}`]);
      const first = await provider.main.waitForRequest(`book that ${mark}`);
      expect(first.turn).toContain(`<quoted_chat>\n"Theo": "let's do Luigi's ${mark}"`);
      expect(first.prompt.split(`Luigi's ${mark}`)).toHaveLength(2);
      await room.answered(mara, [AGENT, ` make it four ${mark}`]);
      const second = await provider.main.waitForRequest(`make it four ${mark}`);
      expect(second.turn).not.toContain("Luigi");
    },
  },
  {
    title: "a thread's skipped lines reach the agent exactly once",
    needs: ["threads"],
    async run(scene) {
      const { mark, provider } = scene;
      const thread = await scene.branch();
      await thread.skipped(theo, `let's do Luigi's ${mark}`);
      await thread.answered(mara, [AGENT, ` book that ${mark}`]);
      const { turn } = await provider.main.waitForRequest(`book that ${mark}`);
      expect(turn.split(`Luigi's ${mark}`).length - 1).toBe(1);
    },
  },
  {
    title: "the classifier reads names, not ids or markup",
    needs: ["others_tags"],
    async run(scene) {
      const { room, mark, standIn } = scene;
      // Some channels tell a name only with that person's own lines.
      await room.skippedByRule(theo, "👍");
      await room.skipped(ines, ["we ate fish & chips with ", { tag: theo }, " yesterday"]);
      await room.skipped(mara, `does anyone know when the pharmacy shuts, ${mark}?`);
      const prompts = scene.prompts(mark);
      expect(prompts).toHaveLength(2);
      for (const prompt of prompts) {
        expect(prompt).toMatch(/"Ines": "we ate fish & chips with @?theo\w* yesterday"/i);
        expect(prompt).toMatch(/"Mara": "does anyone/i);
        for (const person of [ines, theo, mara]) {
          expect(prompt).not.toContain(standIn.senderId(person));
        }
      }
    },
  },
  {
    title: "participation alone keeps chatter from the agent, and passes a call",
    async run({ room, mark, provider }) {
      await room.order("/participation on", "now on");
      await room.order("/triage off", "now off");
      const line = await room.say(theo, `the bins go out tonight ${mark}`);
      const decision = await room.decision("participation-gate", line);
      expect(decision).toMatchObject({ verdict: "skip", applied: true });
      await room.say(mara, [AGENT, " remind me of that"]);
      await room.nextReply("Noted.");
      const turns = provider.main.requests.filter(({ prompt }) => prompt.includes(mark));
      expect(turns).toHaveLength(1);
      expect(turns[0]?.turn).toContain("remind me of that");
    },
  },
];
