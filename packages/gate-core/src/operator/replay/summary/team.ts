import { count, printable } from "../../wording.ts";
import type { LineList } from "../listed-lines.ts";
import type { Options } from "../options.ts";
import type { Tally } from "../tally.ts";
import { type Block, percent } from "./format.ts";
import { listOf } from "./lines.ts";

export function teamBlocks({ team, all }: Tally): Block[] {
  if (!team) return [];
  const rows = [...team.shares].map(([name, { taken, meant, toNobody, toAnother }]) => [
    printable(name),
    count(taken),
    percent(taken, all.lines),
    ...[meant, toNobody, toAnother].map((lines) => count(lines)),
  ]);
  const heading = ["Agent", "Takes", "Share", "Known to be its own", "Nobody took", "Another took"];
  const notes = [
    "A message is known to be an agent's own if its label names that agent, or that agent answered it in the chat.",
    ...(all.ask > 0 ? ["Undecided messages are left out."] : []),
  ];
  return [{ title: "Who would answer", rows: [heading, ...rows], notes }];
}

/** The lines that went astray, under their titles. */
export function strayLines({ team }: Tally): [title: string, LineList][] {
  if (!team) return [];
  return [
    ["Taken by nobody", team.toNobody],
    ["Taken by the wrong agent", team.toAnother],
  ];
}

export function strayLinesAsText(tally: Tally, options: Options): string[] {
  return strayLines(tally)
    .filter(([, { total }]) => total > 0)
    .map(([title, list]) =>
      [`${title}: ${count(list.total, "message")}.`, ...listOf(list, options)].join("\n"),
    );
}
