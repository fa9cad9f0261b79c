import { addressedStep, defineGate, gateConfig, gatePlugin, rule } from "@openclaw-gates/gate-core";
import * as z from "zod";

const hour = z.int().min(0).max(23);

export const quietHours = defineGate({
  id: "quiet-hours",
  name: "Quiet Hours",
  description: "At night the agent answers only those who address it.",
  command: "quiet",
  priority: 400,
  config: gateConfig({
    from: hour.default(22).meta({ title: "From", description: "The first quiet hour." }),
    until: hour.default(7).meta({ title: "Until", description: "The hour when quiet ends." }),
    timeZone: z.string().default("UTC").meta({ title: "Time zone", description: "An IANA name." }),
  }),
  reasons: { quiet_hours: "it came during quiet hours" },
  create({ from, until, timeZone }) {
    const clock = new Intl.DateTimeFormat("en", { timeZone, hour: "numeric", hourCycle: "h23" });
    const sinceStart = (hourOfDay: number): number => (hourOfDay - from + 24) % 24;
    const night = rule<"quiet_hours">(({ message }) => {
      const isQuiet = sinceStart(Number(clock.format(message.at))) < sinceStart(until);
      return isQuiet ? { verdict: "skip", reason: "quiet_hours" } : undefined;
    });
    return { steps: [addressedStep, night] };
  },
});

export default gatePlugin(quietHours);
