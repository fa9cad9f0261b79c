import { expect } from "vitest";
import { mara, theo } from "../../src/cast.ts";
import { ottoBot } from "../../src/channels/stand-in.ts";
import { LOOP_BUDGET } from "../rig.ts";
import { AGENT, type Check } from "../scene.ts";

const GATE = "participation-gate";

export const BOTS: readonly Check[] = [
  {
    title: "another bot gets the loop budget's turns and no more, until a person writes",
    needs: ["other_bots"],
    async run({ room }) {
      await room.order("/participation on", "now on");
      for (let turn = 1; turn <= LOOP_BUDGET; turn++) {
        await room.answered(ottoBot, [AGENT, ` build ${turn} is done`]);
      }
      const line = await room.say(ottoBot, [AGENT, " any time"]);
      expect(await room.decision(GATE, line)).toMatchObject({ reason: "loop_budget" });
      await room.decision(GATE, await room.say(theo, "back from lunch"));
      await room.answered(ottoBot, [AGENT, " one more thing"]);
      expect(room.replies()).toHaveLength(LOOP_BUDGET + 2);
    },
  },
  {
    title: "a reply to the agent that calls another agent is for that one alone",
    needs: ["replies", "tags"],
    async run({ room }) {
      const { answer: replyTo } = await room.answered(mara, [AGENT, " add milk to the list"]);
      await room.answered(mara, "Did Otto say the same?", { replyTo });
      await room.answered(mara, [{ tag: ottoBot }, " and ", AGENT, " compare notes"], { replyTo });
      await room.order("/participation on", "now on");
      const line = await room.say(mara, [{ tag: ottoBot }, " add this to the changelog"], {
        replyTo,
      });
      expect(await room.decision(GATE, line)).toMatchObject({ verdict: "skip", calls: 0 });
    },
  },
  {
    title: "an admin who posts as the group is a person, and no owner",
    needs: ["anonymous_admins"],
    async run({ room, standIn }) {
      const admin = standIn.anonymousAdmin ?? mara;
      await room.order("/participation on", "now on");
      for (let turn = 1; turn <= 5; turn++) {
        await room.answered(admin, [AGENT, ` what is on day ${turn}?`]);
      }
      await room.say(admin, "/participation off");
      await room.nextReply("Only an owner");
    },
  },
];
