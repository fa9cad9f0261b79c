import { expect } from "vitest";
import { ines, mara, theo } from "../../src/cast.ts";
import { userIdOf } from "../../src/channels/matrix/content.ts";
import type { MatrixConversation } from "../../src/channels/matrix/conversation.ts";
import type { Check, Watched } from "../scene.ts";

const AGENT_ID = userIdOf("agent");
const LINK = `https://matrix.to/#/${AGENT_ID}`;

export const MATRIX: readonly Check[] = [
  {
    title: "tags and replies are understood as other apps write them",
    channel: "matrix",
    async run(scene) {
      const room = scene.room as Watched & MatrixConversation;
      const post = async (content: object): Promise<unknown> =>
        room.decision("triage-gate", await room.post(ines, { msgtype: "m.text", ...content }));
      const tagged = await room.post(theo, {
        msgtype: "m.text",
        body: `I hear that [${AGENT_ID}](${LINK}) knows`,
        format: "org.matrix.custom.html",
        formatted_body: `I hear that <a href="${LINK}">${AGENT_ID}</a> knows`,
      });
      expect(await room.decision("triage-gate", tagged)).toMatchObject({ reason: "tagged" });
      await room.nextReply("Noted.");

      const quoting = {
        body: `> <${userIdOf(theo)}> I hear that ${AGENT_ID} knows\n\nha, same`,
        "m.mentions": { user_ids: [userIdOf(theo), AGENT_ID] },
        "m.relates_to": { "m.in_reply_to": { event_id: tagged.id } },
      };
      expect(await post(quoting)).toMatchObject({ verdict: "skip" });
      expect(await post({ body: `so ${AGENT_ID} knows` })).toMatchObject({ reason: "tagged" });
    },
  },
  {
    title: "in a thread, a real reply to the agent is answered and the line after it is not",
    channel: "matrix",
    async run(scene) {
      const thread = await scene.thread(await scene.room.skipped(theo, "shopping on Friday"));
      const { answer } = await thread.answered(mara, "Juno, add milk to the list");
      await thread.skipped(ines, "ha, same");
      await thread.answered(theo, "oat is better", { replyTo: answer });
    },
  },
];
