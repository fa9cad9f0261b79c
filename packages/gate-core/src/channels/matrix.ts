import * as z from "zod";
import type { InboundContext } from "./context.ts";
import { type MatrixEvent, matrixEvent, ownWords, repliedEventId } from "./matrix-event.ts";
import { MAX_SPELLED, spellTags, visiblyTagged } from "./matrix-event.ts";
import { matrixTraps } from "./matrix-traps.ts";
import { type ChannelProfile, IN_GROUPS } from "./profile.ts";
import type { ChannelSource, Reading } from "./reading.ts";

/** The Matrix plugin's running client. It is logged in, and can decrypt. */
interface Client {
  getUserId(): Promise<unknown>;
  getEvent(roomId: string, eventId: string): Promise<unknown>;
  getRoomStateEvent(roomId: string, type: string, stateKey: string): Promise<unknown>;
}

const running = z.object({ client: z.custom<Client>((client) => client instanceof Object) });
const member = z.object({ displayname: z.string().nullish() });

interface Room {
  readonly ownId: string;
  event(id: string): Promise<MatrixEvent>;
  /** The display name in this room. */
  nameOf(userId: string): Promise<string>;
}

function localPart(userId: string): string {
  return userId.slice(1).split(":")[0] ?? userId;
}

async function openRoom(roomId: string, source: ChannelSource): Promise<Room> {
  const { client } = running.parse(source.runtimeContext("approval.native"));
  // Somebody who is not in the room has no entry, which is no fault.
  const displayName = (userId: string): Promise<string | null | undefined> =>
    client.getRoomStateEvent(roomId, "m.room.member", userId).then(
      (content) => member.parse(content).displayname,
      (error: unknown) => {
        if (z.object({ httpStatus: z.literal(404) }).safeParse(error).success) return undefined;
        throw error;
      },
    );
  return {
    ownId: z.string().parse(await client.getUserId()),
    event: async (id) => matrixEvent.parse(await client.getEvent(roomId, id)),
    nameOf: async (userId) =>
      (await source.remember(`name of ${userId} in ${roomId}`, () => displayName(userId))) ??
      localPart(userId),
  };
}

/** Whom a line tags, and its words with those tags written out. */
async function readLine(
  room: Room,
  { content }: MatrixEvent,
  body = content.body ?? "",
): Promise<{ text: string; tagged: string[] }> {
  const words = ownWords(body, content);
  // A reply also lists the author of what it answers, and some apps everybody whom that tagged.
  const listed = repliedEventId(content) ? [] : (content["m.mentions"]?.user_ids ?? []);
  const visible = visiblyTagged(words, content);
  const names = await Promise.all(
    visible.slice(0, MAX_SPELLED).map(async (id) => [id, await room.nameOf(id)] as const),
  );
  return {
    text: spellTags(words, content, new Map(names)),
    tagged: [...visible, ...listed.filter((id) => id === room.ownId)],
  };
}

async function authorOf(
  room: Room,
  { sender: id }: MatrixEvent,
): Promise<NonNullable<Reading["replyTo"]>> {
  return { id, name: await room.nameOf(id), isAgent: id === room.ownId };
}

async function readReply(
  room: Room,
  { content }: MatrixEvent,
  { MessageThreadId }: InboundContext,
): Promise<Reading["replyTo"]> {
  const id = repliedEventId(content);
  // Bridges and older apps answer a thread's first line without saying that it is no real reply.
  if (id === undefined || id === MessageThreadId) return null;
  return authorOf(room, await room.event(id));
}

async function readRoot(room: Room, context: InboundContext): Promise<Reading["root"]> {
  const { MessageThreadId: id, ThreadStarterBody } = context;
  // The host leaves out a first line that the operator does not let the agent see.
  if (id === undefined || ThreadStarterBody === undefined) return undefined;
  const root = await room.event(id);
  return { ...(await authorOf(room, root)), text: (await readLine(room, root)).text };
}

export const matrix: Partial<ChannelProfile> = {
  hasEdits: true,
  linkTo: ({ chat }, id) => `https://matrix.to/#/${[chat, id].map(encodeURIComponent).join("/")}`,
  mentionSetting: IN_GROUPS,
  receipt: "default",
  splitsAlbums: true,
  repliesLate: true,
  mediaPlaceholder: /^(?:<media:|\[matrix )(\w+)(?:>(?: \(\d+ \w+\))?| ?[\w ]{0,30}\])$/u,
  deliveryFix: `Matrix: set requireMention to false in that room's own entry under channels.matrix.groups.`,
  traps: (account) => Promise.resolve(matrixTraps(account)),

  /** The host passes on neither pills nor a line's type, so the event is fetched again. */
  async read(context, source) {
    const { ChatType, MessageSid, rawText, To } = context;
    if (ChatType === "direct") return {};
    const room = await openRoom(
      z
        .string()
        .parse(To)
        .replace(/^room:/u, ""),
      source,
    );
    const event = await room.event(z.string().parse(MessageSid));
    // A line from before the agent joined may be closed to it. The host's word then stands.
    const [ownName, { text, tagged }, replyTo, root] = await Promise.all([
      room.nameOf(room.ownId),
      readLine(room, event, rawText),
      readReply(room, event, context).catch(() => undefined),
      readRoot(room, context).catch(() => undefined),
    ]);
    return {
      self: { ids: [room.ownId], names: [ownName, `@${localPart(room.ownId)}`] },
      tagsAgent: tagged.includes(room.ownId),
      tags: tagged.filter((id) => id !== room.ownId).map((id) => ({ id })),
      isBot: event.content.msgtype === "m.notice",
      ...{ text, replyTo, root },
    };
  },
};
