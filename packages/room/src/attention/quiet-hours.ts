import { isTimeZone, wallClock } from "@openclaw-gates/gate-core/internal";
import * as z from "zod";

const TIME = /^(?:[01]?\d|2[0-3]):[0-5]\d$/u;
const time = z.union([
  z.string().regex(TIME, 'Write a time such as "22:00".'),
  z.int().min(0).max(23),
]);

export const quietHoursSetting = z.strictObject({
  from: time.meta({ title: "From", description: 'Such as "22:00".' }),
  to: time.meta({ title: "To", description: 'Such as "07:00".' }),
  timeZone: z
    .string()
    .refine(isTimeZone, 'Name a time zone such as "Europe/Berlin".')
    .optional()
    .meta({
      title: "Time zone",
      description: 'Such as "Europe/Berlin". Without it, agents.defaults.userTimezone applies.',
    }),
});

export type QuietHours = z.output<typeof quietHoursSetting>;

function minutesOf(value: string | number): number {
  const [hours = 0, minutes = 0] = String(value).split(":").map(Number);
  return hours * 60 + minutes;
}

export function isInQuietHours(hours: QuietHours, at: number, ownerZone: string): boolean {
  const now = Math.floor(wallClock(at, hours.timeZone ?? ownerZone) / 60_000) % 1440;
  const sinceStart = (minutes: number): number => (minutes - minutesOf(hours.from) + 1440) % 1440;
  return sinceStart(now) < sinceStart(minutesOf(hours.to));
}
