import * as z from "zod";
import { type ChannelProfile, IN_GROUPS } from "./profile.ts";

/** The host writes each tag as the person's UUID. */
const TAG = /@([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})/giu;

/** Signal tells the host no name of the agent's, so without a configured one its tag reads so. */
const UNNAMED = "@agent";

const settings = z.object({
  account: z.string().optional(),
  accountUuid: z.string().trim().min(1).optional().catch(undefined),
});

/** The agent's ids as the host writes a sender's: a phone number, or a UUID where that is hidden. */
function ownIds({ account, accountUuid }: z.output<typeof settings>): string[] {
  return [
    account ? `+${account.replace(/\D/gu, "")}` : [],
    accountUuid ? `uuid:${accountUuid}` : [],
  ].flat();
}

export const signal: Partial<ChannelProfile> = {
  mentionSetting: IN_GROUPS,
  reaction: (_, targetAuthor) => ({ targetAuthor }),
  receipt: "default",
  deliveryFix:
    'Signal holds no line back, so set channels.signal.groups."*".requireMention to false.',

  read({ rawText = "", ReplyToSender: quoted, WasMentioned }, source) {
    const config = settings.parse(source.config);
    const ids = ownIds(config);
    const [name = UNNAMED] = source.agentNames;
    const tagged = Array.from(rawText.matchAll(TAG), ([, uuid]) => `uuid:${uuid}`);
    // Without its UUID, the agent's tag is one that the host has flagged and no sender owns.
    const isOwn = (id: string): boolean =>
      config.accountUuid ? ids.includes(id) : WasMentioned === true && !source.nameOf(id);
    const nameOf = (id: string): string => source.nameOf(id) ?? "someone";
    return {
      self: { ids, names: [name] },
      tagsAgent: tagged.some(isOwn),
      tags: tagged.filter((id) => !isOwn(id)).map((id) => ({ id })),
      text: rawText.replace(TAG, (_, uuid: string) =>
        isOwn(`uuid:${uuid}`) ? name.replace(/^@?/u, "@") : `@${nameOf(`uuid:${uuid}`)}`,
      ),
      // The host's ReplyToId is the message's own id.
      replyTo: quoted ? { id: quoted, name: nameOf(quoted), isAgent: ids.includes(quoted) } : null,
    };
  },

  traps({ config }) {
    const trap = {
      problem:
        "The host does not know the agent's UUID, so a tag of somebody else may be taken for the agent's.",
      fix: "Signal: run signal-cli -o json getUserStatus with the agent's number, and put the UUID that it shows in channels.signal.accountUuid.",
    };
    return Promise.resolve(settings.parse(config).accountUuid ? [] : [trap]);
  },
};
