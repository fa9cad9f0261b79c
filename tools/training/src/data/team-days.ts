import { join } from "node:path";
import type { Identity } from "@openclaw-gates/gate-core";
import { textFilesIn, WRITTEN, writtenLines } from "../files.ts";
import { LABELS } from "./days.ts";
import type { Row } from "./room.ts";

const AGENT = /^agent: *(.+?) *= *(.+)$/u;
const MESSAGE = /^(\d\d:\d\d)(:\d\d)? ([aop]|d=\S+) ([^:>]+)(?:>([^:]+))?: (\[photo\])? *(.*)$/u;
/** Lines of one minute lie this far apart, as people type. */
const TYPING_MS = 12_000;

export interface TeamDay {
  readonly team: readonly Identity[];
  /** `meant` has the names of the agents that must answer. */
  readonly rows: readonly (Row & { readonly meant: readonly string[] })[];
}

/** Reads one day, in the format of team-days/README.md. */
function readTeamDay(path: string): TeamDay {
  const team: Identity[] = [];
  const rows: TeamDay["rows"][number][] = [];
  for (const { text: line, where } of writtenLines(path)) {
    const [, name, roleSummary] = AGENT.exec(line) ?? [];
    if (name) team.push({ id: name.toLowerCase(), names: [name], roleSummary });
    if (name || /^(?:language|brief):/u.test(line)) continue;
    const [, time, seconds, flags = "", sender, replyTo, photo, text = ""] =
      MESSAGE.exec(line) ?? [];
    const [flag = "", ...meant] = flags.split(/[=+]/u);
    if (!sender || !meant.every((each) => team.some(({ names }) => names.includes(each))))
      throw new Error(`${where}: write "HH:MM d=Agent sender: text", as in team-days/README.md.`);
    const soonest = (rows.at(-1)?.at ?? 0) + (seconds || flag === "a" ? 2000 : TYPING_MS);
    rows.push({
      ...{ sender, replyTo, text, meant, self: flag === "a", label: LABELS[flag] },
      at: Math.max(Date.parse(`2026-01-05T${time}${seconds ?? ":00"}Z`), soonest),
      media: photo ? "image" : undefined,
    });
  }
  return { team, rows };
}

export function readTeamDays(split: "dev" | "test"): TeamDay[] {
  return textFilesIn(join(WRITTEN, "team-days", split)).map(readTeamDay);
}
