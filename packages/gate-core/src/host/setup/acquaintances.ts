import type { OpenClawConfig } from "openclaw/plugin-sdk/plugin-entry";
import * as z from "zod";
import { placeOf } from "../../channels/place.ts";
import { profileOf } from "../../channels/profiles.ts";
import { splitRoomId } from "../../channels/room-id.ts";
import { listAt, treeAt } from "../../model/config-change.ts";
import type { KnownGroup, KnownPerson } from "../../operator/setup/host.ts";
import { channelsOf } from "../../operator/setup/options.ts";

const text = z.string().optional().catch(undefined);
const origin = z.object({
  provider: z.string(),
  chatType: text,
  label: text,
  from: text,
  to: text,
  threadId: z.union([z.string(), z.number()]).optional(),
});
const participant = z.object({ identity: z.object({ pluginId: z.string(), id: z.string() }) });

/** An older host has `origin` in the entry itself. */
const sessionEntry = z.object({
  updatedAt: z.number().catch(0),
  subject: text,
  groupChannel: text,
  groupActivation: text,
  space: text,
  origin: origin.optional().catch(undefined),
  delivery: z.object({ origin }).optional().catch(undefined),
  participants: z.array(participant.optional().catch(undefined)).catch([]),
});

type Session = z.output<typeof sessionEntry> & { readonly origin: z.output<typeof origin> };

/** The sessions that came from a chat, the latest first. */
export async function readSessions(
  cfg: OpenClawConfig,
  agents: readonly string[],
): Promise<Session[]> {
  const sdk = await import("openclaw/plugin-sdk/session-store-runtime");
  return agents
    .flatMap((agentId) => {
      const storePath = sdk.resolveStorePath(cfg.session?.store, { agentId });
      return sdk.listSessionEntries({ agentId, storePath, readOnly: true });
    })
    .flatMap(({ entry }) => {
      const session = sessionEntry.parse(entry);
      const from = session.delivery?.origin ?? session.origin;
      return from ? { ...session, origin: from } : [];
    })
    .sort((one, other) => other.updatedAt - one.updatedAt);
}

const isGroup = ({ origin: { chatType } }: Session): boolean =>
  chatType === "group" || chatType === "channel";

export function groupsOf(sessions: readonly Session[]): KnownGroup[] {
  return sessions.filter(isGroup).flatMap((session) => {
    const { provider, to, threadId } = session.origin;
    if (!to || (threadId !== undefined && profileOf(provider).hasThreadChats)) return [];
    const { channel, chat } = placeOf({ channel: provider, address: to });
    return {
      place: { channel, chat },
      name: session.groupChannel ?? session.subject,
      space: session.space,
      isSetToMentions: session.groupActivation === "mention",
    };
  });
}

type Sighting = Omit<KnownPerson, "signs"> & { readonly sign: string };

/** Those whom the operator has let in by hand. */
async function admitted(cfg: OpenClawConfig, channel: string): Promise<Sighting[]> {
  const { readChannelAllowFromStore } = await import("openclaw/plugin-sdk/channel-pairing");
  const own = treeAt(cfg, ["channels", channel]);
  const accounts = treeAt(own, ["accounts"]);
  const paired = await Promise.all(
    ["default", ...Object.keys(accounts)].map((id) =>
      readChannelAllowFromStore(channel, process.env, id),
    ),
  );
  const listed = [own, ...Object.values(accounts)].flatMap((each) => listAt(each, ["allowFrom"]));
  return [
    ...paired.flat().map((id) => ({ channel, id, sign: "you approved their pairing" })),
    ...listed.map((id) => ({ channel, id: String(id), sign: "in allowFrom" })),
  ];
}

function inDirectChat({ origin: { provider, from, label } }: Session): Sighting[] {
  const name = label?.replace(/ id:\S+$/u, "");
  return from ? [{ channel: provider, id: from, name, sign: "wrote to the agent directly" }] : [];
}

function asParticipant(session: Session): Sighting[] {
  const sign = isGroup(session) ? "spoke to the agent in a group" : "wrote to the agent directly";
  return session.participants.flatMap((each) =>
    each ? { channel: each.identity.pluginId, id: each.identity.id, sign } : [],
  );
}

export async function peopleOf(
  cfg: OpenClawConfig,
  sessions: readonly Session[],
): Promise<KnownPerson[]> {
  const direct = sessions.filter((session) => !isGroup(session));
  const letIn = await Promise.all(channelsOf(treeAt(cfg, [])).map((id) => admitted(cfg, id)));
  const sightings = [
    ...letIn.flat(),
    ...direct.flatMap(inDirectChat),
    ...[...direct, ...sessions.filter(isGroup)].flatMap(asParticipant),
  ]
    .map((seen) => ({ ...seen, id: splitRoomId(seen.id, seen.channel).chat }))
    .filter(({ id }) => id !== "*" && !id.startsWith("accessGroup:"));
  const people = new Map<string, KnownPerson>();
  for (const { channel, id, name, sign } of sightings) {
    const known = people.get(`${channel}:${id}`);
    const signs = [...new Set([...(known?.signs ?? []), sign])];
    people.set(`${channel}:${id}`, { channel, id, name: known?.name ?? name, signs });
  }
  return [...people.values()];
}
