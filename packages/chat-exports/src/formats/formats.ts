import type { ReadOptions, Transcript } from "../transcript.ts";
import { IRC_DAY, SLACK_DAY, TELEGRAM_PAGE } from "./file-names.ts";
import type { Folder } from "../files/folder.ts";
import { isIrcLog } from "./irc-line.ts";
import { NOT_UTF8, type Source } from "../files/source.ts";
import { isWhatsAppChat } from "./whatsapp-stamp.ts";

type Reader<Input> = (input: Input, options: ReadOptions) => Promise<Transcript | Transcript[]>;

/** One that we read, with a reader that is loaded on first use, or one that we refuse by name. */
export type Format<Sign, Input> = { recognises(sign: Sign): boolean } & (
  { load(): Promise<Reader<Input>> } | { readonly refusal: string }
);

interface Start {
  readonly path: string;
  /** The file's first 64 KB. */
  readonly head: string;
}

type Test = (start: Start) => boolean;

export const WHAT_IS_READ =
  "Replay reads exports of WhatsApp, Telegram Desktop, Slack, Element and DiscordChatExporter, IRC logs and JSON Lines.";
const CONVERT = 'Write its messages as JSON Lines, each as {"sender": "…", "text": "…"}.';
const AS_JSON = "Export the chat again, with JSON as the format.";
const ONE_TELEGRAM_CHAT =
  "it is a whole Telegram account, not the export of a single chat. Open the chat's menu, and choose Export chat history.";

const FIRST_KEY = /"(text|messages|chats|personal_information|conversations)"\s*:/;

const begins =
  (pattern: RegExp): Test =>
  ({ head }) =>
    pattern.test(head);
const page =
  (pattern: RegExp): Test =>
  ({ head }) =>
    head.startsWith("<") && pattern.test(head);
const list =
  (pattern: RegExp): Test =>
  ({ head }) =>
    /^\[\s*[{\]]/.test(head) && pattern.test(head);

/** One JSON object around all the messages. A line of JSON Lines has its `text` first. */
function object(pattern: RegExp): Test {
  return ({ head }) =>
    head.startsWith("{") && (FIRST_KEY.exec(head)?.[1] ?? "text") !== "text" && pattern.test(head);
}

function unread(recognises: Test, name: string, fix = CONVERT): Format<Start, Source> {
  return { recognises, refusal: `it is ${name}, which replay does not read. ${fix}` };
}

const jsonLines = async (): Promise<Reader<Source>> => (await import("./jsonl.ts")).readJsonLines;
const irc = async (): Promise<Reader<Folder | Source>> => (await import("./irc.ts")).readIrc;
const slackChannel = async (): Promise<Reader<Folder | Source>> =>
  (await import("./slack.ts")).readSlackChannel;
const telegramHtml = async (): Promise<Reader<Folder | Source>> =>
  (await import("./telegram-html.ts")).readTelegramHtml;

/** The first to recognise a file has it. */
export const FILE_FORMATS: readonly Format<Start, Source>[] = [
  unread(
    // eslint-disable-next-line no-control-regex -- gzip begins with one.
    begins(/^(?:.\uFFFD\x08|7z\uFFFD|Rar!|BZh\d|\uFFFD7zXZ)/s),
    "an archive other than zip",
    "Unpack it first.",
  ),
  unread(
    begins(/^(?:%PDF|\{\\rtf)/),
    "a PDF or rich text document",
    "Give the file as the app exported it.",
  ),
  unread(
    ({ path, head }) => /\.crypt\d+$/.test(path) || head.startsWith("SQLite format"),
    "an app's database or backup",
    "Use the app's own Export chat.",
  ),
  { recognises: begins(/^(?:\uFFFD\uFFFD|.?\0)/s), refusal: NOT_UTF8 },
  {
    recognises: (start) =>
      start.head === "" || (/\.(?:jsonl|ndjson)$/i.test(start.path) && !list(/^/)(start)),
    load: jsonLines,
  },

  {
    recognises: object(/"guild"\s*:\s*\{/),
    load: async () => (await import("./discord.ts")).readDiscord,
  },
  {
    recognises: object(/"(?:room_name|origin_server_ts)"\s*:/),
    load: async () => (await import("./element.ts")).readElement,
  },
  unread(
    object(/"(?:sender_name|senderName|timestamp_ms)"\s*:/),
    "an export of Messenger or Instagram",
  ),
  unread(object(/"created_date"\s*:/), "an export of Google Chat"),
  unread(object(/"MessageList"\s*:/), "an export of Skype or Teams"),
  { recognises: object(/"(?:chats|personal_information)"\s*:/), refusal: ONE_TELEGRAM_CHAT },
  {
    recognises: object(
      /"(?:date_unixtime|from_id|actor_id)"\s*:|"type"\s*:\s*"(?:service|saved_messages|(?:personal|bot)_chat|(?:private|public)_\w+)"/,
    ),
    load: async () => (await import("./telegram.ts")).readTelegram,
  },
  unread(object(/^/), "the JSON of an unknown app"),
  { recognises: begins(/^\{/), load: jsonLines },

  { recognises: list(/"ts"\s*:\s*"\d/), load: slackChannel },
  unread(
    list(/"Contents"\s*:/),
    "Discord's data package",
    "It has only your own messages: use DiscordChatExporter.",
  ),
  {
    recognises: list(/^/),
    refusal: "it is one JSON array. Put each message on its own line: jq -c '.[]' does that.",
  },

  {
    recognises: page(/class="(?:message (?:default|service)|page_body chat_page)/),
    load: telegramHtml,
  },
  { recognises: page(/class="page_wrap"/), refusal: ONE_TELEGRAM_CHAT },
  unread(page(/chatlog__|preamble__/), "DiscordChatExporter's HTML", AS_JSON),
  unread(page(/\bmx_[A-Z]/), "Element's HTML", AS_JSON),
  unread(page(/<smses\b/), "a backup of text messages"),
  unread(begins(/^<(?:!doctype|html|\?xml)/i), "a web page", AS_JSON),

  unread(begins(/^={20,}\s+Guild: /), "DiscordChatExporter's text", AS_JSON),
  unread(begins(/^"?AuthorID"?[,;]"?Author/), "DiscordChatExporter's CSV", AS_JSON),
  unread(
    begins(/^\w{3}, \w{3} \d\d?,? \d{4},? [\d:]{5,8}(?:\s?[AP]M)? - /),
    "Element's text",
    AS_JSON,
  ),
  unread(begins(/^\[LINE\]/), "an export of LINE"),
  unread(begins(/^.{0,200}(?:카카오톡 대화|KakaoTalk Chats)/), "an export of KakaoTalk"),
  { recognises: ({ head }) => isIrcLog(head), load: irc },
  {
    recognises: ({ head }) => isWhatsAppChat(head),
    load: async () => (await import("./whatsapp.ts")).readWhatsApp,
  },
];

const holds =
  (pattern: RegExp) =>
  (names: readonly string[]): boolean =>
    names.some((name) => pattern.test(name));

/** Exports of several files, as a folder or a zip archive, by the names in it. */
export const FOLDER_FORMATS: readonly Format<readonly string[], Folder>[] = [
  {
    recognises: holds(/^(?:channels|groups|dms|mpims|users|org_users)\.json$/),
    load: async () => (await import("./slack.ts")).readSlack,
  },
  { recognises: holds(SLACK_DAY), load: slackChannel },
  { recognises: holds(TELEGRAM_PAGE), load: telegramHtml },
  { recognises: holds(/^export_results\.html$/), refusal: ONE_TELEGRAM_CHAT },
  {
    recognises: holds(/^(?:your_(?:facebook|instagram)_activity|message_1\.(?:json|html))$/),
    refusal: `it is an export of Messenger or Instagram, which replay does not read. ${CONVERT}`,
  },
  {
    recognises: holds(/^\[Content_Types\]\.xml$/),
    refusal: "it is a Word or Excel document. Give the file as the app exported it.",
  },
  {
    recognises: (names) => names.length > 0 && names.every((name) => IRC_DAY.test(name)),
    load: irc,
  },
];
