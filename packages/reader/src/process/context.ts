import { clip } from "../clip.ts";
import { type Named, type Naming, namingsIn, shortNames } from "../names.ts";
import type { Passage, PassageLine } from "../protocol.ts";
import { plain, splitWords } from "../words.ts";
import { MAX_READ_LENGTH } from "./tokens.ts";

// Changing anything here changes what the weights mean: train again.

const LATEST_LINES = 6;
const FADING_SECONDS = [15, 90, 600, 7200];
const FADING_LINES = [1.5, 5, 20];

/** The lines that the head is shown, ending with the one to read. */
export interface Context {
  readonly lines: readonly PassageLine[];
  /** A row for each line: who wrote it, when and to whom, from 0 to 255. */
  readonly features: Uint8Array;
}

type Feature = number | boolean | undefined;

interface View {
  readonly passage: Passage;
  readonly judged: PassageLine;
  readonly earlier: readonly PassageLine[];
}

/** The latest lines, and older ones that show whom the sender and the agent were talking with. */
function chosenLines({ passage, judged, earlier }: View): PassageLine[] {
  const sender = judged.senderId;
  const own = earlier.filter(({ senderId }) => senderId === sender);
  const chosen = new Set([
    ...earlier.slice(-LATEST_LINES),
    ...own.slice(-2),
    own.findLast(({ to }) => to.length > 0),
    earlier.findLast(({ self }) => self),
    earlier.findLast(({ self, to }) => self && to.includes(sender)),
    earlier.findLast(({ self, to }) => !self && to.includes(sender)),
    earlier.findLast(({ senderId }) => senderId === judged.repliesTo),
  ]);
  return passage.lines.filter((line) => line === judged || chosen.has(line));
}

function membersOf({ lines, others = [] }: Passage): Named[] {
  const names = new Map(lines.filter(({ self }) => !self).map((it) => [it.senderId, it.name]));
  return [...[...names].map(([id, name]) => ({ id, names: shortNames(name) })), ...others];
}

/** Whether the namings open the text, close it or stand between, and whether they are mere likenesses. */
function placeOf(namings: readonly Naming[], text: string): Feature[] {
  const isWordless = (part: string): boolean => !/[\p{L}\p{N}]/u.test(part);
  const opens = ({ start }: Naming): boolean => isWordless(text.slice(0, start));
  const closes = ({ end }: Naming): boolean => isWordless(text.slice(end));
  const exact = namings.filter(({ isExact }) => isExact);
  const like = namings.filter(({ isExact }) => !isExact);
  return [
    exact.some(opens),
    exact.some(closes),
    exact.length > 0,
    like.some(opens),
    like.length > 0,
  ];
}

function longWords(text: string): Set<string> {
  return new Set(splitWords(text).words.filter((word) => word.length > 3));
}

/** How much the sender has lately had to do with the agent and with others, and how large the room is. */
function roomFeatures({ passage: { self }, judged, earlier }: View): Feature[] {
  const sender = judged.senderId;
  const lately = (counts: (line: PassageLine) => boolean): number => {
    const weight = earlier.reduce((sum, line) => 0.93 * sum + Number(counts(line)), 0);
    return weight / (1 + weight);
  };
  const isOwn = (line: PassageLine): boolean => line.senderId === sender;
  return [
    Math.log1p(new Set(earlier.map(({ senderId }) => senderId)).size) / 3.5,
    Math.log1p(earlier.length) / 4.2,
    lately(isOwn),
    lately((line) => line.self),
    lately((line) => line.self && line.to.includes(sender)),
    lately((line) => !line.self && line.to.includes(sender)),
    lately((line) => isOwn(line) && line.to.includes(self.id)),
    lately((line) => isOwn(line) && line.to.some((id) => id !== self.id)),
  ];
}

export function contextOf(passage: Passage): Context {
  const { self } = passage;
  const judged = passage.lines.at(-1) as PassageLine;
  const view = { passage, judged, earlier: passage.lines.slice(0, -1) };
  const members = membersOf(passage);
  const sender = members.filter(({ id }) => id === judged.senderId);
  const textOf = (line: PassageLine): string => plain(clip(line.text, MAX_READ_LENGTH));
  const judgedText = textOf(judged);
  const judgedNames = namingsIn(judgedText, [self, ...members], [self, ...members]);
  const judgedWords = longWords(judgedText);
  const room = roomFeatures(view);
  const lines = chosenLines(view);

  const rows = lines.map((line): Feature[] => {
    const [text, isJudged] = [textOf(line), line === judged];
    const names = isJudged ? judgedNames : namingsIn(text, [self, ...members], [self, ...sender]);
    const naming = (isWanted: (id: string) => boolean): Feature[] =>
      placeOf(
        names.filter(({ id }) => isWanted(id)),
        text,
      );
    const seconds = Math.max(0, judged.at - line.at) / 1000;
    const ago = view.earlier.length - passage.lines.indexOf(line);
    const shared = [...longWords(text)].filter((word) => !isJudged && judgedWords.has(word));
    return [
      isJudged,
      line.self,
      line.isBot && !line.self,
      line.senderId === judged.senderId,
      line.hasMedia,
      line.repliesTo !== undefined,
      line.senderId === judged.repliesTo,
      line.to.includes(self.id),
      line.to.includes(judged.senderId),
      line.to.some((id) => id !== self.id && id !== judged.senderId),
      judged.to.includes(line.senderId),
      judgedNames.some(({ id }) => id === line.senderId),
      shared.length / (1 + shared.length),
      ...FADING_SECONDS.map((span) => Math.exp(-seconds / span)),
      ...FADING_LINES.map((span) => Math.exp(-ago / span)),
      ...naming((id) => id === self.id),
      ...naming((id) => id === judged.senderId),
      ...naming((id) => id !== self.id && id !== judged.senderId),
      ...room.map((value) => isJudged && value),
    ];
  });
  const toByte = (value: Feature): number => Math.round(255 * Math.min(1, Number(value ?? 0)));
  return { lines, features: Uint8Array.from(rows.flat(), toByte) };
}
