import {
  type ChatCommand,
  CommandError,
  type Place,
  requireOwner,
  type Services,
} from "@openclaw-gates/gate-core";
import {
  durationIn,
  type Language,
  readScope,
  type Scope,
} from "@openclaw-gates/gate-core/internal";
import { readDuration } from "../text/quiet-request.ts";
import { QUIET_WORDS } from "../text/quiet-words.ts";

const SETTING = "snoozedUntil";
const MINUTE_MS = 60_000;
const MAX_DAYS = 30;
export const MAX_SNOOZE_MS = MAX_DAYS * 24 * 60 * MINUTE_MS;

export function snoozeLeftMs(services: Services, place: Place | undefined): number {
  const until = Number(services.settings.resolve(SETTING, place)?.value ?? 0);
  // A trial plays earlier lines, which a snooze that has ended must not cover.
  return until > (services.original?.now() ?? 0) ? Math.max(0, until - services.now()) : 0;
}

export function inWords(ms: number, language: Language = "en"): string {
  return durationIn(language, Math.ceil(ms / MINUTE_MS) * MINUTE_MS);
}

interface Snooze {
  /** 0 ends it. */
  readonly ms: number;
  readonly place: Place | undefined;
  readonly scope?: Scope;
  readonly language?: Language;
}

/** Returns what to tell the chat. */
export function snooze(
  services: Services,
  command: string,
  { ms, place, scope = "thread", language = "en" }: Snooze,
): string {
  const used = services.settings.set(SETTING, String(ms && services.now() + ms), place, scope);
  const { willBeQuiet, willTalk } = QUIET_WORDS[language];
  if (ms === 0) return willTalk;
  const answer = `${willBeQuiet.replace("{time}", inWords(ms, language))} /${command} snooze off`;
  // Only the command has a scope, and it is answered in English.
  return used === "global" ? `${answer.replace("here", "everywhere")} --scope global` : answer;
}

export function snoozeCommand(services: Services, command: string): ChatCommand {
  const usage = "snooze 30m|2h|off [--scope thread|session|global]";
  return {
    usage,
    summary: "keep the agent quiet for an hour, or add a time such as 30m",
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
        throw new CommandError(
          "I cannot tell which chat this is. Add --scope global to cover all of them.",
        );
      }
      return snooze(services, command, { ms, place: request.place, scope });
    },
  };
}
