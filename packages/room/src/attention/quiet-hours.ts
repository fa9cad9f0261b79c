import * as z from "zod";

const TIME = /^(?:[01]?\d|2[0-3]):[0-5]\d$/u;
const time = z.union([
  z.string().regex(TIME, 'Write a time such as "22:00".'),
  z.int().min(0).max(23),
]);

const clocks = new Map<string, Intl.DateTimeFormat>();

/** Slow to make, and a config names only a few zones. */
function clockIn(timeZone: string): Intl.DateTimeFormat {
  const clock =
    clocks.get(timeZone) ??
    new Intl.DateTimeFormat("en-GB", { timeZone, timeStyle: "short", hourCycle: "h23" });
  clocks.set(timeZone, clock);
  return clock;
}

function isTimeZone(name: string): boolean {
  try {
    return Boolean(clockIn(name));
  } catch {
    return false;
  }
}

export const quietHoursSetting = z.strictObject({
  from: time.meta({ title: "From", description: 'Such as "22:00".' }),
  to: time.meta({ title: "To", description: 'Such as "07:00".' }),
  timeZone: z
    .string()
    .refine(isTimeZone, 'Name a time zone such as "Europe/Berlin".')
    .meta({ title: "Time zone", description: 'Such as "Europe/Berlin".' }),
});

export type QuietHours = z.output<typeof quietHoursSetting>;

function minutesOf(value: string | number): number {
  const [hours = 0, minutes = 0] = String(value).split(":").map(Number);
  return hours * 60 + minutes;
}

export function isInQuietHours({ from, to, timeZone }: QuietHours, at: number): boolean {
  const sinceStart = (value: string | number): number =>
    (minutesOf(value) - minutesOf(from) + 1440) % 1440;
  return sinceStart(clockIn(timeZone).format(at)) < sinceStart(to);
}
