import * as z from "zod";
import { type ChannelProfile, IN_GROUPS } from "./profile.ts";

const settings = z.object({ nick: z.string().optional(), username: z.string().optional() });

/** `nick_2!~user@host`. The host numbers a nick that is taken, and a server may cut the user short. */
const SECOND_CONNECTION = /^([^!]+)_\d*!~?([^@]+)@/u;

export const irc: Partial<ChannelProfile> = {
  mentionSetting: IN_GROUPS,
  lacksFiles: true,

  // The host sends a late message through a second connection, which the first then hears.
  read({ SenderId = "" }, { config, agentNames }) {
    const { nick = agentNames[0] ?? "", username = nick } = settings.parse(config);
    const [, base, user = ""] = SECOND_CONNECTION.exec(SenderId.toLowerCase()) ?? [];
    return { isEcho: base === nick.toLowerCase() && username.toLowerCase().startsWith(user) };
  },
};
