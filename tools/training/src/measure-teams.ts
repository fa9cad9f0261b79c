import { parseArgs } from "node:util";
import { readTeamDays } from "./data/team-days.ts";
import { table } from "./measure/replay.ts";
import { figuresOf, isMistake, replayTeam, type Taken } from "./measure/teams.ts";

const flag = { type: "boolean", default: false } as const;
const { values } = parseArgs({ options: { test: flag, misses: flag } });
const days = readTeamDays(values.test ? "test" : "dev");

const rows: string[][] = [];
for (const [name, knows] of [
  ["--local", false],
  ["A classifier that knows", true],
] as const) {
  const taken: Taken[] = [];
  for (const day of days) taken.push(...(await replayTeam(day, knows)));
  rows.push([name, ...figuresOf(taken)]);
  for (const { row, agents, reason } of values.misses ? taken.filter(isMistake) : [])
    console.log(
      `${name}: [${row.meant.join()}] went to [${agents.join()}], ${reason}: ${row.text}`,
    );
}
console.log(
  table(
    ["Decided by", "Right agent", "Wrong agent", "Nobody", "An agent too many", "Calls a line"],
    rows,
  ),
);
