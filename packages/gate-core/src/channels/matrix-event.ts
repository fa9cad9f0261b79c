import { unescape } from "node:querystring";
import * as z from "zod";

/** Each name may cost a request. Further tags still count, but keep the words that were written. */
export const MAX_SPELLED = 20;

const optionalText = z.string().optional().catch(undefined);

/** https://spec.matrix.org/latest/client-server-api/#mroommessage. Any app may write any content. */
export const matrixEvent = z.object({
  sender: z.string(),
  // An event that cannot be decrypted would pass for one that tags nobody.
  type: z.string().refine((type) => type !== "m.room.encrypted"),
  content: z.object({
    msgtype: optionalText.refine((type) => type !== "m.bad.encrypted"),
    body: optionalText,
    filename: optionalText,
    formatted_body: optionalText,
    "m.mentions": z
      .object({ user_ids: z.array(z.string()) })
      .optional()
      .catch(undefined),
    "m.relates_to": z
      .object({
        is_falling_back: z.boolean().optional(),
        "m.in_reply_to": z.object({ event_id: z.string() }),
      })
      .optional()
      .catch(undefined),
  }),
});

export type MatrixEvent = z.output<typeof matrixEvent>;
type Content = MatrixEvent["content"];

const PILL = /<a\s[^<>]*?href=["']https:\/\/matrix\.to\/#\/((?:@|%40)[^"'?/]+)[^<>]*>([^<]*)/giu;
const USER_ID = /(?<![\w/])@[\w.=+-]+:[a-z\d-]+(?:\.[a-z\d-]+)*(?::\d+)?/giu;
const MARKDOWN_PILL = /\[[^[\]\n]*\]\(https:\/\/matrix\.to\/#\/((?:@|%40)[^\s)?/]+)[^\s()]*\)/gu;
const QUOTED_HTML = /^<mx-reply>[^]*<\/mx-reply>/u;
const QUOTED_TEXT = /^> (?:\* )?<@.*(?:\n>.*)*\n*/u;
const ATTACHMENTS = new Set(["m.image", "m.video", "m.audio", "m.file"]);

/** In a thread, each line also points at the one before it, for apps without threads. */
export function repliedEventId({ "m.relates_to": relation }: Content): string | undefined {
  return relation?.is_falling_back ? undefined : relation?.["m.in_reply_to"].event_id;
}

/** Without the quote that older apps put before a reply, or the file name that stands for no caption. */
export function ownWords(
  text: string,
  { msgtype = "", body, filename = body, ...rest }: Content,
): string {
  if (ATTACHMENTS.has(msgtype) && text === filename) return "";
  return rest["m.relates_to"] ? text.replace(QUOTED_TEXT, "") : text;
}

function htmlOf({ formatted_body: html = "" }: Content): string {
  return html.replace(QUOTED_HTML, "");
}

/** Who is tagged where readers see it: by a pill, or by a whole user id. */
export function visiblyTagged(words: string, content: Content): string[] {
  const pills = Array.from(htmlOf(content).matchAll(PILL), ([, link = ""]) => unescape(link));
  return [...new Set([...pills, ...(words.match(USER_ID) ?? [])])];
}

/** Puts an "@" before a name's use after `skipped` earlier ones, unless it has one. */
function markName(words: string, label: string, skipped: number, name: string): string {
  const parts = words.split(label);
  if (label === "" || parts.length <= skipped + 1) return words;
  const before = parts.slice(0, skipped + 1).join(label);
  return `${before.replace(/@$/u, "")}@${name}${parts.slice(skipped + 1).join(label)}`;
}

/** Writes each tag as `@Name`. In the plain body a pill is a bare name, a Markdown link or a user id. */
export function spellTags(
  words: string,
  content: Content,
  names: ReadonlyMap<string, string>,
): string {
  const tagOf = (id: string, asTyped: string): string =>
    names.has(id) ? `@${names.get(id)}` : asTyped;
  let text = words
    .replace(MARKDOWN_PILL, (link, id: string) => tagOf(unescape(id), link))
    .replace(USER_ID, (id) => tagOf(id, id));
  const html = htmlOf(content);
  const pills = [...html.matchAll(PILL)].slice(0, MAX_SPELLED);
  // From the end, so that a changed name does not shift the count of those before it.
  for (const { 1: link = "", 2: label = "", index } of pills.reverse()) {
    const name = names.get(unescape(link));
    if (name === undefined) continue;
    const before = html.slice(0, index).replace(/<[^<>]*>/gu, "");
    const written = text.includes(label) ? label : name;
    text = markName(text, written, before.split(label).length - 1, name);
  }
  return text;
}
