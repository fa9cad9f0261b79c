import { expect } from "vitest";
import { ines, mara, theo } from "../../src/cast.ts";
import { AGENT, type Check } from "../scene.ts";

export const MENTIONS: readonly Check[] = [
  {
    title: "a call by name is answered",
    async run({ room }) {
      await room.answered(theo, "Juno, is it raining?");
    },
  },
  {
    title: "a tag of the agent is answered, at the start and mid-sentence",
    needs: ["tags"],
    async run({ room }) {
      await room.answered(theo, ["I was told that ", AGENT, " knows about the boiler"]);
      await room.answered(ines, [AGENT, " is it raining"]);
      await room.answered(mara, [{ tag: theo }, " and ", AGENT, " sort out Friday"]);
    },
  },
  {
    title: "a tag of the agent's own role is answered",
    needs: ["agent_role"],
    async run({ room }) {
      await room.answered(theo, ["I was told that ", { tag: "agent_role" }, " knows about it"]);
      await room.answered(ines, [{ tag: "agent_role" }, " is it raining"]);
    },
  },
  {
    title: "a line that tags only somebody else is skipped with no classifier call",
    needs: ["others_tags"],
    async run({ room }) {
      await room.skippedByRule(mara, [{ tag: theo }, " did you get home all right?"]);
      await room.skippedByRule(ines, ["how was your holiday, ", { tag: theo }, "?"]);
      await room.skippedByRule(mara, [
        { tag: ines },
        " did you mean ",
        { code: "Juno --restart" },
        "?",
      ]);
      await room.skipped(theo, ["I went with ", { tag: ines }, " to the market"]);
    },
  },
  {
    title: "a tag of another role is not answered",
    needs: ["roles"],
    async run({ room }) {
      await room.skippedByRule(mara, [{ tag: "role" }, " see you all on Friday"]);
      await room.skipped(theo, ["the forms from ", { tag: "role" }, " are in"]);
    },
  },
  {
    title: "a notice to everyone is judged like any line",
    needs: ["everyone"],
    async run(scene) {
      const { room, mark } = scene;
      await room.skipped(mara, [{ tag: "everyone" }, " the water is off until noon"]);
      await room.skipped(theo, ["does anyone know ", { tag: "everyone" }, ` where ${mark} is?`]);
      expect(scene.prompts(mark)).toHaveLength(2);
      await room.answered(ines, [{ tag: "everyone" }, " and ", AGENT, " take note"]);
    },
  },
  {
    title: "the agent's name in a link or in code is no call",
    async run({ room }) {
      await room.skipped(theo, ["nice photos at ", { link: "https://example.org/juno" }]);
      await room.skipped(ines, ["the fix was ", { code: "restart Juno" }, " in the end"]);
    },
  },
  {
    title: "a reply to the agent is answered, and a reply to somebody else is not",
    needs: ["replies"],
    async run({ room }) {
      const chat = await room.skipped(theo, "I got the keys");
      const { answer } = await room.answered(mara, "Juno, add milk to the list");
      await room.skipped(ines, "great, where were they?", { replyTo: chat });
      await room.answered(theo, "oat is better", { replyTo: answer });
    },
  },
];

/** Run after the agent's `identity.name` has been taken out of the config. */
export const WITHOUT_A_NAME: readonly Check[] = [
  {
    title: "the agent's name is learnt from the channel",
    needs: ["own_name"],
    async run({ room }) {
      await room.answered(theo, "Juno, is it raining?");
      await room.skipped(ines, "Juno booked it last time");
    },
  },
  {
    title: "a tag needs no configured name",
    needs: ["tags"],
    async run({ room, can }) {
      const skipped = can("others_tags") ? room.skippedByRule : room.skipped;
      await skipped(mara, [{ tag: theo }, " did you get home all right?"]);
      await room.answered(theo, ["I was told that ", AGENT, " knows about the boiler"]);
    },
  },
];
