import {
  type ChatCommand,
  CommandError,
  type Place,
  requireOwner,
  type Services,
} from "@openclaw-gates/gate-core";
import { readScope, type Scope } from "@openclaw-gates/gate-core/internal";
import { readDuration } from "../text/phrases.ts";

const SETTING = "snoozedUntil";
const MINUTE_MS = 60_000;
const MAX_DAYS = 30;
export const MAX_SNOOZE_MS = MAX_DAYS * 24 * 60 * MINUTE_MS;

export function snoozeLeftMs(services: Services, place: Place | undefined): number {
  const until = Number(services.settings.resolve(SETTING, place)?.value ?? 0);
  // A trial plays earlier lines, which a snooze that has ended must not cover.
  return until > (services.original?.now() ?? 0) ? Math.max(0, until - services.now()) : 0;
}

export function inWords(ms: number): string {
  const minutes = Math.ceil(ms / MINUTE_MS);
  const [count, unit] =
    minutes % 60 === 0 || minutes > 180 ? [Math.round(minutes / 60), "hour"] : [minutes, "minute"];
  return `${count} ${unit}${count === 1 ? "" : "s"}`;
}

/** 0 ends it. Returns what to tell the chat. */
export function snooze(
  services: Services,
  command: string,
  { ms, place, scope = "thread" }: { ms: number; place: Place | undefined; scope?: Scope },
): string {
  const used = services.settings.set(SETTING, String(ms && services.now() + ms), place, scope);
  if (ms === 0) return "I will join in again.";
  const [where, flag] = used === "global" ? ["everywhere", " --scope global"] : ["here", ""];
  return `I will keep quiet ${where} for ${inWords(ms)}, unless somebody calls me. To end it sooner: /${command} snooze off${flag}`;
}

export function snoozeCommand(services: Services, command: string): ChatCommand {
  const usage = "snooze <30m|2h|off> [--scope thread|session|global]";
  return {
    usage,
    run(request) {
      requireOwner(request);
      const { words, scope } = readScope(request.args);
      const ms = words.join(" ") === "off" ? 0 : readDuration(words.join(" "));
      if (ms === undefined || ms > MAX_SNOOZE_MS) {
        throw new CommandError(
          `Say for how long, in minutes or hours and up to ${MAX_DAYS} days: /${command} snooze 30m, /${command} snooze 2h or /${command} snooze off.`,
        );
      }
      if (!request.place && scope !== "global") {
        throw new CommandError("This chat cannot be told from others. Use --scope global.");
      }
      return snooze(services, command, { ms, place: request.place, scope });
    },
  };
}
