import { matchRoom, type Place, type Step } from "@openclaw-gates/gate-core";
import { MAX_TEXT_LENGTH } from "@openclaw-gates/gate-core/internal";
import type { TriageConfig } from "./config.ts";

export const TRIAGE_REASONS = {
  not_gated: { words: "the gate does not cover this room", isPressing: true },
  participation_spoke: { words: "participation-gate gave this turn to the agent" },
  bypass_keyword: {
    words: "it holds a bypass keyword, or is too long to search for one",
    isPressing: true,
  },
  quiet_room: { words: "the room is quiet enough to pass everything" },
} as const;

type Rule = Step<keyof typeof TRIAGE_REASONS>;

const HOUR_MS = 3_600_000;

/** With this many lines, the history may have dropped some of the last hour's. */
const LONG_HISTORY = 50;

export function isGated({ groups, excludeGroups }: TriageConfig, place: Place): boolean {
  const covers = (id: string | number): boolean => matchRoom(String(id), place);
  return (groups.length === 0 || groups.some(covers)) && !excludeGroups.some(covers);
}

export function groupsRule(config: TriageConfig): Rule {
  return {
    name: "rule",
    run: ({ message }) =>
      isGated(config, message.place) ? undefined : { verdict: "speak", reason: "not_gated" },
  };
}

/** The other agents have yielded to this one, so a skip here would leave nobody to answer. */
export const participationRule: Rule = {
  name: "rule",
  run({ earlier }) {
    const decision = earlier["participation-gate"];
    const hasSpoken = decision?.applied && decision.verdict === "speak";
    return hasSpoken ? { verdict: "speak", reason: "participation_spoke" } : undefined;
  },
};

export function keywordRule({ bypassKeywords }: TriageConfig): Rule {
  const fold = (text: string): string => text.normalize("NFC").toLowerCase();
  const keywords = bypassKeywords.filter((keyword) => keyword.trim() !== "").map(fold);
  return {
    name: "rule",
    run({ message }) {
      if (keywords.length === 0) return undefined;
      const text = fold(message.text);
      // An overlong text has lost its middle, where a keyword may have stood.
      const isCut = message.text.length >= MAX_TEXT_LENGTH;
      const isFound = isCut || keywords.some((keyword) => text.includes(keyword));
      return isFound ? { verdict: "speak", reason: "bypass_keyword" } : undefined;
    },
  };
}

export function quietRoomRule({ quietBelowPerHour }: TriageConfig): Rule {
  return {
    name: "rule",
    run({ message, history }) {
      if (quietBelowPerHour === 0) return undefined;
      const recent = history.filter((line) => message.at - line.at < HOUR_MS);
      const isCut = recent.length === history.length && history.length >= LONG_HISTORY;
      const spanMs = isCut ? Math.max(1, message.at - (history[0]?.at ?? 0)) : HOUR_MS;
      const perHour = (recent.filter((line) => !line.self).length * HOUR_MS) / spanMs;
      return perHour < quietBelowPerHour ? { verdict: "speak", reason: "quiet_room" } : undefined;
    },
  };
}
