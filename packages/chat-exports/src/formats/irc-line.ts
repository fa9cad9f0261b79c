import { stripVTControlCharacters } from "node:util";
import { firstLines } from "../files/source.ts";

// eslint-disable-next-line no-control-regex -- IRC's colours and styles are control characters.
const STYLE = /\x03(?:\d\d?(?:,\d\d?)?)?|\x04(?:[\da-f]{6})?|[\x02\x0F\x11\x16\x1D-\x1F]/gi;

const STAMP = new RegExp(
  String.raw`^[[(]?(?:(?<date>\d{4}-\d\d-\d\d)[T\s]|(?<month>[\p{L}\d][\p{L}.]{1,8}) {1,2}(?<day>\d\d?) )?` +
    String.raw`(?<hour>[01]?\d|2[0-3]):(?<minute>[0-5]\d)(?::(?<second>[0-5]\d)(?:[.,]\d{1,9})?)?` +
    String.raw`(?: ?(?<half>[AP]M))?(?<zone>Z|[+-]\d\d:?\d\d)?[\])]?(?=\s|$)`,
  "iu",
);

/** Where irssi, HexChat and mIRC begin or end a log or a day. The first two translate theirs. */
const HEADING = /^(?:--- |\*{4} |Session (?:Start|Close|Ident|Time)\b)/;

const RANK = "[~&@%+!]{0,3}";
const NICK = String.raw`([^\s<>*=\-~&@%+!][^\s<>]{0,63})`;
const SAID = new RegExp(String.raw`^\s{0,9}< {0,30}${RANK}${NICK}>(?:\s|$)`);
const SAID_IN_WEECHAT = new RegExp(String.raw`^\t${RANK}${NICK}(?:\t|$)`);
const DID = new RegExp(String.raw`^\s{0,9}\*\s${RANK}${NICK}\s`);

/** mIRC and HexChat mark these as they mark `/me`. */
const NOTICE =
  /^\s*\*\s(?:Now talking|Topic (?:is|for)|Set by|Rejoined|Attempting to|You (?:are|have|were) |\S+ (?:\(\S+@\S+\) )?(?:has (?:joined|left [#&(]|left$|quit|kicked|changed the topic)|Quit \(|is now known as|was kicked|sets (?:mode|ban)|changes topic|(?:gives|removes) (?:channel|voice|ban)))/;

export type Stamp = Readonly<
  Partial<Record<"date" | "month" | "day" | "hour" | "minute" | "second" | "half" | "zone", string>>
>;

/** A line that has neither a heading nor a stamp nor a nick is not of a log. */
export interface IrcLine {
  readonly heading?: string;
  readonly stamp?: Stamp;
  readonly nick?: string;
  readonly text: string;
  /** Written with `/me`, unless it is a notice in a language other than English. */
  readonly isAction?: boolean;
}

export function parseIrcLine(raw: string): IrcLine {
  // WeeChat can log a terminal's colours too.
  const line = stripVTControlCharacters(raw).replace(STYLE, "");
  if (HEADING.test(line)) return { heading: line.slice(0, 200), text: "" };
  const time = STAMP.exec(line);
  const stamp = time?.groups;
  const rest = line.slice(time?.[0].length);
  const said = SAID.exec(rest) ?? (time && SAID_IN_WEECHAT.exec(rest));
  if (said) return { stamp, nick: said[1], text: rest.slice(said[0].length).trim() };
  const did = NOTICE.test(rest.slice(0, 300)) ? null : DID.exec(rest);
  if (!did) return { stamp, text: rest.trim() };
  return { stamp, nick: did[1], text: rest.slice(did[0].length).trim(), isAction: true };
}

export function isIrcLog(head: string): boolean {
  const lines = firstLines(head).map(parseIrcLine);
  const typical = lines.filter(
    ({ heading, stamp, nick, text, isAction }) =>
      /\d\d:\d\d|Ident/.test(heading ?? "") ||
      (nick !== undefined && (stamp !== undefined || !isAction)) ||
      (stamp && /^(?:-!-|\*{1,3}|-->|<--|--|=!=)\s/.test(text)),
  );
  return typical.length > 0 && typical.length * 2 >= lines.length;
}
