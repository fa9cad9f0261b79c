import { LRUCache } from "lru-cache";

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

/** Slow to make, and a config names only a few zones. */
const formats = new LRUCache<string, Intl.DateTimeFormat>({
  max: 100,
  memoMethod: (timeZone) =>
    new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" }),
});

export function isTimeZone(name: string): boolean {
  try {
    return Boolean(formats.memo(name));
  } catch {
    return false;
  }
}

let machineZone: string | undefined;

/** As OpenClaw reads `agents.defaults.userTimezone`: unset or unknown, it is this computer's zone. */
export function ownerZone(configured: string | undefined): string {
  const name = configured?.trim();
  if (name && isTimeZone(name)) return name;
  machineZone ??= new Intl.DateTimeFormat().resolvedOptions().timeZone;
  return machineZone && isTimeZone(machineZone) ? machineZone : "UTC";
}

function offsetAt(at: number, zone: string): number {
  const [, sign, hours = 0, minutes = 0] =
    /GMT([+-])(\d\d):(\d\d)/u.exec(formats.memo(zone).format(at)) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
}

/** What the clocks of a zone show at an instant, counted as if that were UTC. */
export function wallClock(at: number, zone: string): number {
  return at + offsetAt(at, zone);
}

/** The reverse. Of a time that comes twice it is the first, and of one that the clocks skip, the time after. */
export function instantOf(wall: number, zone: string): number {
  const before = wall - offsetAt(wall - DAY_MS, zone);
  const after = wall - offsetAt(wall + DAY_MS, zone);
  return [before, after].find((at) => wallClock(at, zone) === wall) ?? before;
}
