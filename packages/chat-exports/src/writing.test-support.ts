// Writes a chat as each app exports it, for the readers' tests and benchmark.

export interface Said {
  /** A whole minute, since some formats have no seconds. */
  readonly at: Date;
  readonly sender: string;
  readonly text: string;
}

export interface ExportFormat {
  readonly file: string;
  readonly head?: string;
  readonly between?: string;
  readonly tail?: string;
  /** Its senders have no spaces, and its texts one line. */
  readonly isIrc?: boolean;
  entry(said: Said, index: number): string;
}

const two = (value: number): string => String(value).padStart(2, "0");
const clock = (at: Date): string => `${two(at.getHours())}:${two(at.getMinutes())}`;
const day = (at: Date): string =>
  `${at.getFullYear()}-${two(at.getMonth() + 1)}-${two(at.getDate())}`;
const escaped = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** WhatsApp writes dates as the phone's locale does. */
export function whatsApp(locale: string, system: "android" | "ios"): ExportFormat {
  const date = new Intl.DateTimeFormat(locale, { dateStyle: "short" });
  const time = new Intl.DateTimeFormat(locale, {
    timeStyle: system === "ios" ? "medium" : "short",
  });
  return {
    file: "chat.txt",
    entry({ at, sender, text }) {
      const stamp = `${date.format(at)}, ${time.format(at)}`;
      return `${system === "ios" ? `[${stamp}]` : `${stamp} -`} ${sender}: ${text}\n`;
    },
  };
}

function json(
  file: string,
  head: object | undefined,
  entry: (said: Said, index: number) => object,
): ExportFormat {
  return {
    file,
    head: head ? `${JSON.stringify(head, undefined, 1).slice(0, -2)},\n "messages": [\n` : "[\n",
    between: ",\n",
    tail: head ? "\n]}\n" : "\n]\n",
    entry: (said, index) => JSON.stringify(entry(said, index), undefined, 1),
  };
}

function irc(line: (said: Said) => string): ExportFormat {
  return { file: "room.log", isIrc: true, entry: (said) => `${line(said)}\n` };
}

export const EXPORTS: Readonly<Record<string, ExportFormat>> = {
  "JSON Lines": { file: "room.jsonl", entry: (said) => `${JSON.stringify(said)}\n` },
  WhatsApp: whatsApp("en-GB", "android"),
  "Telegram JSON": json(
    "result.json",
    { name: "Family", type: "private_group", id: 7 },
    ({ at, sender, text }, id) => ({
      id: id + 1,
      type: "message",
      date: `${day(at)}T${clock(at)}:00`,
      date_unixtime: String(at.getTime() / 1000),
      from: sender,
      from_id: `user${sender}`,
      text,
    }),
  ),
  "Telegram HTML": {
    file: "messages.html",
    head: '<!DOCTYPE html>\n<html>\n<head><meta charset="utf-8"/><title>Exported Data</title></head>\n<body><div class="page_wrap"><div class="page_header"><div class="content"><div class="text bold">Family</div></div></div><div class="page_body chat_page"><div class="history">\n',
    tail: "</div></div></div></body></html>\n",
    entry({ at, sender, text }, index) {
      const [date = "", time = ""] = at.toISOString().split(/[T.]/);
      const title = `${date.split("-").reverse().join(".")} ${time} UTC+00:00`;
      return `<div class="message default clearfix" id="message${index + 1}"><div class="body"><div class="pull_right date details" title="${title}">${clock(at)}</div>\n<div class="from_name">\n${escaped(sender)}\n</div>\n<div class="text">\n${escaped(text).replaceAll("\n", "<br>")}\n</div></div></div>\n`;
    },
  },
  Discord: json(
    "channel.json",
    {
      guild: { id: "1", name: "Friends" },
      channel: { id: "2", type: "GuildTextChat", name: "general" },
    },
    ({ at, sender, text }, index) => ({
      id: `13300000000${String(index).padStart(8, "0")}`,
      type: "Default",
      timestamp: at.toISOString(),
      content: text,
      author: { id: sender, name: sender.toLowerCase(), nickname: sender, isBot: false },
    }),
  ),
  Slack: json("general/2025-01-13.json", undefined, ({ at, sender, text }) => ({
    type: "message",
    user: `U${sender}`,
    user_profile: { display_name: sender },
    ts: `${at.getTime() / 1000}.000000`,
    text: escaped(text),
  })),
  Element: json(
    "export.json",
    { room_name: "Family", export_date: "13/01/2025", exported_by: "Mara" },
    ({ at, sender, text }, index) => ({
      type: "m.room.message",
      event_id: `$${index}`,
      room_id: "!family:example.org",
      sender: `@${sender}:example.org`,
      origin_server_ts: at.getTime(),
      content: { msgtype: "m.text", body: text },
    }),
  ),
  WeeChat: irc(({ at, sender, text }) => `${day(at)} ${clock(at)}:00\t@${sender}\t${text}`),
  "The Lounge": irc(({ at, sender, text }) => `[${at.toISOString()}] <${sender}> ${text}`),
};

export function* exportChunks(format: ExportFormat, chat: Iterable<Said>): Generator<string> {
  let index = 0;
  yield format.head ?? "";
  for (const said of chat)
    yield (index > 0 ? (format.between ?? "") : "") + format.entry(said, index++);
  yield format.tail ?? "";
}
