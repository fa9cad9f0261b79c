import * as z from "zod";
import type { ChannelAccount, Trap } from "./reading.ts";

const list = z.array(z.unknown()).default([]);
const settings = z.object({
  groupPolicy: z.string().optional(),
  allowFrom: list,
  groupAllowFrom: list,
  groups: z.record(z.string(), z.unknown()).default({}),
});

export function whatsAppTraps({ config }: Pick<ChannelAccount, "config">): Trap[] {
  const { groupPolicy, allowFrom, groupAllowFrom, groups } = settings.parse(config);
  if (groupPolicy === "disabled") return [];
  const traps: Trap[] = [];

  // A list of its own is a choice, but the one for direct chats is seldom meant for groups.
  if (groupPolicy !== "open" && groupAllowFrom.length === 0 && !allowFrom.includes("*")) {
    traps.push({
      problem:
        allowFrom.length === 0
          ? "No phone number is allowed in groups, so nothing arrives from them."
          : "In groups the agent hears only the numbers that may write to it directly.",
      fix: "WhatsApp: list the number of everybody whom it should hear, with the country code (+447700900123), in channels.whatsapp.groupAllowFrom.",
    });
  }
  if (Object.keys(groups).some((id) => id !== "*" && !id.endsWith("@g.us"))) {
    traps.push({
      problem:
        "A group is listed by its name or its invite link, so the host ignores its settings.",
      fix: "WhatsApp: in channels.whatsapp.groups, use the group's id, which ends in @g.us. openclaw logs shows it once somebody has written in the group.",
    });
  }
  return traps;
}
