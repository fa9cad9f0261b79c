export { Reader, ReaderFailure } from "./client.ts";
export { clip, MAX_TEXT_LENGTH } from "./clip.ts";
export { BUILT_FOLDER } from "./files.ts";
export { isKnownWord } from "./known-words.ts";
export { isOneSlipFrom, type Named, type Naming, namingsIn, shortNames } from "./names.ts";
export type { Passage, PassageLine, Reading } from "./protocol.ts";
export { RELEASE } from "./release.ts";
export { fold, isUnspaced, ownText, plain, splitWords, withoutNames, type Words } from "./words.ts";
