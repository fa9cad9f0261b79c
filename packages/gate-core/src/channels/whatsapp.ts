import * as z from "zod";
import { type ChannelProfile, IN_GROUPS } from "./profile.ts";
import type { ChannelSource } from "./reading.ts";
import { whatsAppTraps } from "./whatsapp-traps.ts";

/** The WhatsApp plugin's running connection. There is no socket while it reconnects. */
interface Connection {
  getCurrentSock(): {
    readonly user?: unknown;
    readonly signalRepository: { lidMapping: { getPNForLID(lid: string): Promise<unknown> } };
  } | null;
}

/** A tag in the text: a phone number, or the private id (LID) that newer groups use instead. */
const TAG = /(?<![\w@/])@(\d{6,20})(?![\w@])/gu;
const MAX_TAGS = 50;

/** "447700900123:7@s.whatsapp.net" and "+447700900123" are one number. */
function digitsOf(id: string): string {
  return /\d+/u.exec(id)?.[0] ?? "";
}

const jid = z.string().transform(digitsOf);
const linkedAccount = z.object({ id: jid, lid: jid.optional(), name: z.string().optional() });
const inGroup = z.object({
  GroupMembers: z.string().catch(""),
  SenderIsSelf: z.boolean().catch(false),
});
const settings = z.object({
  selfChatMode: z.boolean().optional(),
  allowFrom: z.array(z.coerce.string()).catch([]),
});

/** The agent may run on its owner's own number, whose name is then a person's. */
function isPersonalNumber(phone: string, source: ChannelSource): boolean {
  const { selfChatMode, allowFrom } = settings.parse(source.config);
  if (inGroup.parse(source.raw).SenderIsSelf) return true;
  return selfChatMode ?? allowFrom.some((entry) => entry.replace(/\D/gu, "") === phone);
}

export const whatsapp: Partial<ChannelProfile> = {
  mentionSetting: IN_GROUPS,
  receipt: "configured",
  splitsAlbums: true,
  reaction: (_, participant) => ({ participant }),
  groupAddress: /@g\.us$/u,
  deliveryFix: "WhatsApp: as the owner, send /activation always in that group.",
  traps: (account) => Promise.resolve(whatsAppTraps(account)),

  async read({ ChatType, rawText = "", ReplyToSender, WasMentioned }, source) {
    if (ChatType === "direct") return {};
    const connection = source.runtimeContext("connection-controller") as Connection | undefined;
    const socket = connection?.getCurrentSock();
    const own = linkedAccount.parse(socket?.user);
    const ownId = `+${own.id}`;
    const members = new Set(inGroup.parse(source.raw).GroupMembers.match(/\+\d+|\d+@lid/gu));

    /** The id that the host gives this person as a sender. */
    async function senderId(digits: string): Promise<string | undefined> {
      if (digits === own.id || digits === own.lid) return ownId;
      const listed = [`+${digits}`, `${digits}@lid`].find((id) => members.has(id));
      const phone = await socket?.signalRepository.lidMapping.getPNForLID(`${digits}@lid`);
      return typeof phone === "string" ? `+${digitsOf(phone)}` : listed;
    }
    // WhatsApp tells a name only with that person's own messages.
    const nameOf = (id: string): string =>
      (id === ownId ? own.name : source.nameOf(id)) ?? "someone";

    const written = new Set(Array.from(rawText.matchAll(TAG), ([, digits = ""]) => digits));
    const ids = new Map<string, string | undefined>();
    for (const digits of [...written].slice(0, MAX_TAGS)) ids.set(digits, await senderId(digits));
    const tagged = [...ids.values()].filter((id) => id !== undefined);
    const isUnexplained = WasMentioned === true && tagged.length < written.size;
    const quoted = ReplyToSender && (await senderId(digitsOf(ReplyToSender)));

    return {
      self: isPersonalNumber(own.id, source)
        ? undefined
        : { ids: [ownId], names: own.name ? [own.name] : [] },
      tagsAgent: tagged.includes(ownId) || isUnexplained,
      tags: tagged.filter((id) => id !== ownId).map((id) => ({ id })),
      text: rawText.replace(TAG, (tag, digits: string) => {
        const id = ids.get(digits);
        return id === undefined ? tag : `@${nameOf(id)}`;
      }),
      replyTo: quoted ? { id: quoted, name: nameOf(quoted), isAgent: quoted === ownId } : undefined,
    };
  },
};
