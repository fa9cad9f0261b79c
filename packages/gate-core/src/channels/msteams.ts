import * as z from "zod";
import type { ChannelProfile } from "./profile.ts";

const level = z.object({
  requireMention: z.boolean().optional(),
  replyStyle: z.string().optional(),
});
const team = level.extend({ channels: z.record(z.string(), level).default({}) });
const settings = level.extend({ teams: z.record(z.string(), team).default({}) });

/** Where mention gating is off and no `replyStyle` is set, the host answers outside the thread. */
function answersOutsideThreads(config: z.output<typeof settings>): boolean {
  const levels = Object.values(config.teams).flatMap(({ channels, ...own }) => [
    own,
    ...Object.values(channels).map((channel) => ({ ...own, ...channel })),
  ]);
  return [{}, ...levels]
    .map((own) => ({ ...config, ...own }))
    .some(({ requireMention, replyStyle }) => requireMention === false && !replyStyle);
}

/** The host removes every tag from the text, and flags only the agent's own. */
export const msteams: Partial<ChannelProfile> = {
  mentionSetting: "requireMention",
  // Microsoft Graph sets a reaction only for a person who is signed in.
  reaction: false,
  hasNamePatterns: false,
  // Each post names itself as a thread. Its answer still counts in the channel, where the asker may go on.
  locate: (where) =>
    where.threadId === where.messageId ? { ...where, threadId: undefined } : where,
  repliesLate: true,
  repliesAreThreads: true,
  deliveryFix:
    "Teams: in the app's manifest, add the resource-specific permissions ChannelMessage.Read.Group and ChatMessage.Read.Chat, and install the app again in each team and chat.",

  traps({ config }) {
    const trap = {
      problem:
        "With requireMention off, the agent answers in a new post, and not in the thread where it was asked.",
      fix: 'Teams: set channels.msteams.replyStyle to "thread", or to "top-level" if your channels use the Threads layout.',
    };
    return Promise.resolve(answersOutsideThreads(settings.parse(config)) ? [trap] : []);
  },
};
