import { basename, resolve } from "node:path";
import { LRUCache } from "lru-cache";
import { localZone } from "../time.ts";
import type { ReadOptions, Transcript } from "../transcript.ts";
import { IRC_DAY } from "./file-names.ts";
import type { Folder } from "../files/folder.ts";
import { createIrcClock, type IrcClock } from "./irc-clock.ts";
import { parseIrcLine } from "./irc-line.ts";
import { type Entry, roomOf } from "./room.ts";
import { NOT_UTF8, numberedLines, type Source } from "../files/source.ts";

const NO_TIME = "it does not begin with a time, as a line of an IRC log does. Mend or remove it.";

async function* entriesOf(days: readonly Source[], clock: IrcClock): AsyncGenerator<Entry> {
  const speakers = new LRUCache<string, true>({ max: 1000 });
  let starsNotices = false;
  for (const day of days) {
    clock.file(day.path);
    let hasTimes = false;
    for await (const [number, line] of numberedLines(day)) {
      const where = `${day.path}:${number}`;
      if (line === undefined) {
        yield { problem: `${where}: ${NOT_UTF8}` };
        continue;
      }
      const { heading, stamp, nick, text, isAction } = parseIrcLine(line);
      if (heading !== undefined) {
        clock.heading(heading);
        starsNotices = !heading.startsWith("---");
      }
      hasTimes ||= stamp !== undefined;
      if (!stamp && nick === undefined) {
        if (hasTimes && text !== "") yield { problem: `${where}: ${NO_TIME}` };
        continue;
      }
      const time = clock.timeOf(stamp);
      // Where notices look like actions, their first word must not become a person.
      if (nick === undefined || (isAction && starsNotices && !speakers.has(nick))) continue;
      speakers.set(nick, true);
      const id = days.length > 1 ? `${basename(day.path)}:${number}` : number;
      yield Number.isNaN(time.at)
        ? { problem: `${where}: there is no such date. Mend or remove the line.` }
        : { id, ...time, untimed: !stamp, from: { name: nick }, text };
    }
  }
}

/** Reads an IRC client's log of one channel, or a folder with a log for each day. */
export async function readIrc(from: Folder | Source, options: ReadOptions): Promise<Transcript> {
  const { path } = from;
  const days =
    "names" in from
      ? from.names.filter((name) => IRC_DAY.test(name)).map((name) => from.file(name))
      : [from];
  const clock = createIrcClock();
  let hasDates = false;
  for await (const entry of entriesOf(days, clock)) {
    if (!("at" in entry)) continue;
    hasDates = clock.isDated && !entry.untimed;
    break;
  }
  const name = basename(resolve(path));
  const assumedZone = clock.isUtc ? localZone() : undefined;
  const about = { path, name, place: { channel: "irc", chat: name }, hasDates, assumedZone };
  return roomOf(about, () => entriesOf(days, createIrcClock()), options);
}
