import { basename, dirname, resolve } from "node:path";
import * as z from "zod";
import { ExportError } from "../error.ts";
import { fromInstant, isZone, localZone } from "../time.ts";
import type { Media, ReadOptions, Transcript } from "../transcript.ts";
import { type Folder, folderAt } from "../files/folder.ts";
import { itemsOf, type JsonExport } from "./json-export.ts";
import { mediaCalled, mediaOfFile } from "./media.ts";
import type { Person } from "./people.ts";
import { type Entry, type Post, roomOf } from "./room.ts";
import { SLACK_DAY } from "./file-names.ts";
import type { Source } from "../files/source.ts";

const EXPORT_AGAIN = "Download the workspace's export from Slack again.";

/** The other subtypes are notices, edits and deletions. */
const SPOKEN = new Set([undefined, "bot_message", "me_message", "file_share", "thread_broadcast"]);
const MARKUP = /<([^<>]+)>|&(amp|lt|gt);/g;
const ESCAPED: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">" };

const words = z.string().nullish();
const profile = z.object({ display_name: words, real_name: words, name: words, bot_id: words });
const member = z.object({
  id: z.string(),
  name: words,
  tz: words,
  is_bot: z.boolean().nullish(),
  profile: profile.nullish(),
});
const conversation = z.object({ id: z.string(), name: words });
const upload = z.object({ subtype: words, mimetype: words, name: words });

const exported = z.object({
  subtype: z.string().optional(),
  ts: z.string().regex(/^\d{1,11}(?:\.\d+)?$/),
  thread_ts: words,
  user: words,
  bot_id: words,
  username: words,
  user_profile: profile.nullish(),
  bot_profile: profile.nullish(),
  text: words,
  files: z.array(upload).nullish(),
  attachments: z.array(z.object({ fallback: words })).nullish(),
});

type Exported = z.output<typeof exported>;

/** What an export lists beside its channels' folders. */
interface Workspace {
  /** By user id, and by bot id. */
  readonly people: ReadonlyMap<string, Person>;
  /** By the name of the folder. */
  readonly channels: ReadonlyMap<string, { readonly id: string; readonly isDirect: boolean }>;
  /** Where most of its people are. Slack itself writes only UTC. */
  readonly zone?: string;
}

function fileOf(source: Source): JsonExport {
  return { source, app: "Slack", fix: EXPORT_AGAIN };
}

function named(id: string, ...candidates: (string | null | undefined)[]): Person {
  const aliases = candidates.filter((name): name is string => Boolean(name));
  return { id, name: aliases[0] ?? id, aliases };
}

async function* listed<Item>(
  folder: Folder | undefined,
  name: string,
  schema: z.ZodType<Item>,
): AsyncGenerator<Item> {
  if (!folder?.names.includes(name)) return;
  for await (const each of itemsOf(fileOf(folder.file(name)), schema, "$")) {
    if ("item" in each) yield each.item;
  }
}

function commonest(zones: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const zone of zones) counts.set(zone, (counts.get(zone) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).find(([zone]) => isZone(zone))?.[0];
}

async function workspaceOf(folder: Folder | undefined): Promise<Workspace> {
  const people = new Map<string, Person>();
  const zones: string[] = [];
  for (const list of ["users.json", "org_users.json"]) {
    for await (const { id, name, is_bot, tz, profile } of listed(folder, list, member)) {
      const isBot = is_bot === true || id === "USLACKBOT";
      const person = { ...named(id, profile?.display_name, profile?.real_name, name), isBot };
      people.set(id, person);
      if (tz && !isBot) zones.push(tz);
      if (profile?.bot_id) people.set(profile.bot_id, person);
    }
  }
  const channels = new Map<string, { id: string; isDirect: boolean }>();
  for (const list of ["channels.json", "groups.json", "mpims.json", "dms.json"]) {
    for await (const { id, name } of listed(folder, list, conversation)) {
      channels.set((name ?? id).normalize(), { id, isDirect: list === "dms.json" });
    }
  }
  return { people, channels, zone: commonest(zones) };
}

function authorOf(message: Exported, { people }: Workspace): Person {
  const { user, bot_id, user_profile: own, bot_profile: app, username } = message;
  const id = user ?? bot_id ?? username ?? "unknown";
  const names = [own?.display_name, own?.real_name, own?.name, username, app?.name];
  return people.get(id) ?? { ...named(id, ...names), isBot: Boolean(bot_id) };
}

function mediaOf({ subtype, mimetype, name }: z.output<typeof upload>): Media {
  if (subtype === "slack_audio") return "voice";
  return mediaCalled(mimetype?.split("/")[0] ?? "") ?? mediaOfFile(name ?? "");
}

function toPost(message: Exported, workspace: Workspace): Post {
  const { ts, thread_ts: thread, files, attachments } = message;
  const tags: Person[] = [];
  const unescape = (marked: string): string =>
    marked.replace(MARKUP, (_all, inner?: string, escaped?: string) => {
      if (inner === undefined) return ESCAPED[escaped ?? ""] ?? "";
      const [target = "", label] = unescape(inner).split("|", 2);
      const [sign, id] = [target[0], target.slice(1)];
      if (sign === "#") return `#${label || id}`;
      if (sign === "!") return label ?? `@${id}`;
      if (sign !== "@") return label ?? target;
      const person = workspace.people.get(id) ?? named(id, label);
      tags.push(person);
      return `@${person.name}`;
    });
  const [file] = files ?? [];
  return {
    id: ts,
    ...fromInstant(Math.round(Number(ts) * 1000), workspace.zone),
    from: authorOf(message, workspace),
    text: unescape(message.text || attachments?.[0]?.fallback || ""),
    tags,
    thread: thread && thread !== ts ? thread : undefined,
    media: file && mediaOf(file),
  };
}

function channelOf(
  { path, name }: Pick<Transcript, "path" | "name">,
  days: readonly Source[],
  workspace: Workspace,
  options: ReadOptions,
): Transcript {
  async function* entries(): AsyncGenerator<Entry> {
    for (const day of days) {
      // Some exports put a thread's replies right after its first message.
      const posts: Post[] = [];
      for await (const each of itemsOf(fileOf(day), exported, "$")) {
        if ("problem" in each) yield each;
        else if (SPOKEN.has(each.item.subtype)) posts.push(toPost(each.item, workspace));
      }
      yield* posts.sort((a, b) => a.at - b.at);
    }
  }
  const { id = name, isDirect = false } = workspace.channels.get(name.normalize()) ?? {};
  const place = { channel: "slack", chat: id };
  const assumedZone = workspace.zone ?? localZone();
  const about = { path, name: isDirect ? name : `#${name}`, place, isDirect, assumedZone };
  return roomOf(about, entries, options);
}

function daysOf(folder: Folder): Source[] {
  return folder.names.filter((name) => SLACK_DAY.test(name)).map((name) => folder.file(name));
}

/** Reads a workspace's export. Each channel is a room. */
export async function readSlack(folder: Folder, options: ReadOptions): Promise<Transcript[]> {
  const workspace = await workspaceOf(folder);
  const rooms = folder.names.flatMap((name) => {
    const channel = folder.folder(name);
    const days = channel ? daysOf(channel) : [];
    if (!channel || days.length === 0) return [];
    return [channelOf({ path: channel.path, name }, days, workspace, options)];
  });
  if (rooms.length > 0) return rooms;
  throw new ExportError(
    `${folder.path}: this Slack export has no channel with messages. Export a longer period, as JSON.`,
  );
}

/** Reads one channel's folder, or one of its days, with the names from the export around it. */
export async function readSlackChannel(
  part: Folder | Source,
  options: ReadOptions,
): Promise<Transcript> {
  const isFolder = "names" in part;
  const home = resolve(isFolder ? part.path : dirname(part.path));
  const workspace = await workspaceOf(folderAt(dirname(home)));
  const about = { path: part.path, name: basename(home) };
  return channelOf(about, isFolder ? daysOf(part) : [part], workspace, options);
}
