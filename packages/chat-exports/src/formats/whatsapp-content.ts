import type { Media } from "../transcript.ts";
import { mediaCalled, mediaOfFile } from "./media.ts";
import type { Person } from "./people.ts";
import type { Post } from "./room.ts";

const DIRECTION_MARKS = /[\p{Bidi_Control}\uFEFF]/gu;
/** iOS puts this mark before whatever the app wrote itself. On Android it means nothing. */
const APP_MARK = "\u200E";
/** What the app adds is short, so it is looked for only this near to a message's ends. */
const EDGE = 320;

/** What Android leaves of a deleted or view-once message. */
const GONE =
  /^(?:null|(?:This message was deleted|You deleted this message|Diese Nachricht wurde gelöscht|Du hast diese Nachricht gelöscht|Se eliminó este mensaje|Eliminaste este mensaje|Ce message a été supprimé|Vous avez supprimé ce message|Mensagem apagada|Questo messaggio è stato eliminato|Dit bericht is verwijderd)\.?)$/;
const EDITED_ON_IOS = /\u200E<[^<>:]+>$/;
const EDITED = /\s<(?=[^<>]*(?:edit|bearbeitet|modifi|bewerkt))[\p{L}.]+(?: [\p{L}.]+)+>$/u;

/** Android's `<Media omitted>`, which says "media" in nearly every language with these letters. */
const OMITTED =
  /^<(?:(?=.*(?:m[eéií]d[iy]|omitted|phương tiện))[\p{L}\p{M} ]+|(?![^>]*[a-z])[\p{L}\p{M} ]{4,})>$/iu;
/** Android names its own files alike everywhere. Any other name needs the app's words after it. */
const ATTACHED =
  /^(?:[A-Z]{3}-\d{8}-WA\d+\.?\w* [(<][^()<>]+[)>]|.+\.\w+ [(<](?:file attached|attached|Datei angehängt|archivo adjunto|fichier joint|arquivo anexado|ficheiro anexado|file allegato|bestand bijgevoegd|file terlampir|dosya ekli|файл добавлен)[)>])$/;
const ATTACHED_ON_IOS =
  /(?:\u200E<[^<>:]{1,30}(?:: |：)[^<>]+>|<[^<>:]{1,30}: \d{8}-[^<>]+>|(?:\u200E[\p{L} ]{1,30}|^(?:image|video|audio|sticker|GIF|document)) (?:omitted|weggelassen|omitid[oa]|ocultad[oa]|omise?|absente?|omess[oa]|weggelaten|отсутствует))$/u;
/** The file's name, in what either system writes for an attachment. */
const FILE_NAME = /^(?:<[^<>:：]+(?:: |：))?(.+\.\w+)(?:>| [(<][^()<>]+[)>])$/;
/** The app's word for a location, and a link to the map. */
const LOCATION =
  /^(?:[\p{L} ]{1,30}: ?https:\/\/maps\.google\.com\/\?q=[-\d.,]+|live location shared)$/u;
const POLL = /^POLL:\n(.+)\nOPTION: /;

const TAG = /@(?:\u2068([^\u2068\u2069]{1,256})\u2069|(\d{7,20}))/g;
const QUOTES = /["“”„«»「」]/g;
const NOTICE = / (?:changed (?:the|this) (?:subject|group)|created (?:the )?group)\b/;

function unmarked(text: string): string {
  return text.replace(DIRECTION_MARKS, "").trim();
}

/** "~" marks somebody who is not among the phone's contacts. */
function personOf(written: string): Person {
  const shown = unmarked(written);
  const name = shown.replace(/^~/, "").trim();
  // A contact may have the same name, and is somebody else.
  return { id: name === shown ? undefined : `~${name}`, name };
}

function mediaOf(appsWords: string): Media {
  const [, name] = FILE_NAME.exec(unmarked(appsWords)) ?? [];
  return name === undefined ? (mediaCalled(appsWords) ?? "attachment") : mediaOfFile(name);
}

function hasOpenQuote(text: string): boolean {
  return (text.match(QUOTES)?.length ?? 0) % 2 === 1;
}

/** A notice has a colon only where it quotes one, as in a group's new name. */
function isNotice(beforeColon: string, afterColon: string): boolean {
  if (NOTICE.test(beforeColon)) return true;
  if (hasOpenQuote(beforeColon)) return hasOpenQuote(afterColon);
  return /\S \S+ \S+ ['‘][^'’]*$/.test(beforeColon.slice(-EDGE)) && /['’]/.test(afterColon);
}

function withoutEnd(text: string, pattern: RegExp): [rest: string, end?: string] {
  const [end] = pattern.exec(text.slice(-EDGE)) ?? [];
  return end === undefined ? [text] : [text.slice(0, -end.length).trimEnd(), end];
}

function contentOf(written: string, isIos: boolean): Pick<Post, "text" | "media"> | undefined {
  const [firstLine = ""] = written.split("\n", 1);
  const first = firstLine.length > EDGE ? "" : unmarked(firstLine);
  const [body] = withoutEnd(written, isIos ? EDITED_ON_IOS : EDITED);
  if (OMITTED.test(first) || ATTACHED.test(first)) {
    return { text: body.slice(firstLine.length), media: mediaOf(first) };
  }
  if (LOCATION.test(first)) return { text: body.slice(firstLine.length), media: "location" };
  const [, question] = (first === "POLL:" && POLL.exec(unmarked(body))) || [];
  if (question !== undefined) return { text: question, media: "poll" };
  if (!isIos) return GONE.test(unmarked(body)) ? undefined : { text: body };
  const [caption, file] = withoutEnd(body, ATTACHED_ON_IOS);
  if (file !== undefined) return { text: caption, media: mediaOf(file) };
  return body.startsWith(APP_MARK) || GONE.test(body) ? undefined : { text: body };
}

/** Reads what follows a stamp. Nothing for a notice, such as a member joining. */
export function parseMessage(
  lines: readonly string[],
  isIos: boolean,
): Omit<Post, "id" | "at" | "wallClock"> | undefined {
  const [first = "", ...more] = lines;
  const colon = first.search(/:(?:\s|$)/);
  if (colon === -1) return undefined;
  const [name, start] = [first.slice(0, colon), first.slice(colon + 1)];
  if (isNotice(name, start)) return undefined;
  const content = contentOf([start, ...more].join("\n").trim(), isIos);
  if (!content) return undefined;
  const tags = [...content.text.matchAll(TAG)].map(([, tagged, phone]) => {
    const { id, name } = personOf(tagged ?? phone ?? "");
    return { id: id ?? name, name };
  });
  return { from: personOf(name), text: unmarked(content.text), tags, media: content.media };
}
