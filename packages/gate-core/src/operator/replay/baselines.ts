import type { TranscriptLine } from "@openclaw-gates/chat-exports";

const PARTNER_MS = 120_000;
/** For a file without times. */
const PARTNER_LINES = 10;
/** What a nickname is made of, so that "al" is not found in "also" or "al_2". */
const NAME_CHARACTER = "[\\w\\-[\\]\\\\`^{}|]";

/** Whether each simple policy would answer a line. */
export interface Baseline {
  readonly mention: boolean;
  readonly partner: boolean;
}

/** The policies that need no gate, for one room. It must be shown every line, in order. */
export interface Baselines {
  said(line: TranscriptLine, to: readonly string[]): void;
  heard(line: TranscriptLine): Baseline;
}

export function createBaselines(names: readonly string[]): Baselines {
  const anyName = names.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  const named = new RegExp(`(?<!${NAME_CHARACTER})(?:${anyName})(?!${NAME_CHARACTER})`, "i");
  let position = 0;
  let last = { to: [] as readonly string[], at: 0, position };
  return {
    said({ at }, to) {
      position += 1;
      if (to.length > 0) last = { to, at, position };
    },
    heard(line) {
      position += 1;
      const isCalled = line.mention === "tag" || line.mention === "reply";
      const mention = isCalled || (names.length > 0 && named.test(line.text));
      const isRecent = line.untimed
        ? position - last.position <= PARTNER_LINES
        : line.at - last.at <= PARTNER_MS;
      return { mention, partner: mention || (isRecent && last.to.includes(line.sender?.id ?? "")) };
    },
  };
}
