import { expect } from "vitest";
import { ines, mara, theo } from "../../src/cast.ts";
import type { WhatsApp } from "../../src/channels/whatsapp/whatsapp.ts";
import { AGENT, openScene, type Check } from "../scene.ts";

export const WHATSAPP: readonly Check[] = [
  {
    title: "tags and quotes work in an older group, which goes by phone numbers",
    channel: "whatsapp",
    async run(rig) {
      const whatsapp = rig.standIn as WhatsApp;
      const scene = await openScene(rig, { ...whatsapp, room: () => whatsapp.room("pn") });
      const { room, mark } = scene;
      const chat = await room.skipped(theo, "I got the keys");
      await room.skippedByRule(mara, [{ tag: theo }, " did you get home all right?"]);
      await room.skipped(ines, "great, where were they?", { replyTo: chat });
      await room.skipped(mara, `does anyone know when ${mark} opens?`);
      expect(scene.prompts(mark)).toHaveLength(2);
      expect(scene.prompts(mark).join()).not.toMatch(/\d{9}/);
      const { answer } = await room.answered(ines, ["I was told that ", AGENT, " knows"]);
      await room.answered(theo, "oat is better", { replyTo: answer });
    },
  },
];
