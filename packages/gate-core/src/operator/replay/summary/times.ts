import type { ListedLine } from "../listed-lines.ts";
import type { Tally } from "../tally.ts";

const TIME = { hour: "2-digit", minute: "2-digit", hourCycle: "h23", timeZone: "UTC" } as const;
const DATE = { day: "numeric", month: "short", year: "numeric" } as const;

/** A `wallClock`, which is the chat's own time when it is formatted in UTC. */
function onTheWall(wallClock: number, hasDate = true): string {
  return new Date(wallClock).toLocaleString("en-GB", { ...TIME, ...(hasDate && DATE) });
}

/** Its place in the file, where the file gives no time. */
export function whenWritten({ line, room }: ListedLine): string {
  return line.untimed ? `message ${line.id}` : onTheWall(line.wallClock, room.hasDates);
}

/** From when to when the chat ran, and on whose clock. Nothing where it has no dates. */
export function timeSpan({ timeline: { first, last }, assumedZones }: Tally): string | undefined {
  if (first > last) return undefined;
  const clock =
    assumedZones.size === 0
      ? "Times are the chat's own."
      : `Where a file gives only UTC, times are shown for ${[...assumedZones].join(" or ")}.`;
  return `From ${onTheWall(first)} to ${onTheWall(last)}. ${clock}`;
}
