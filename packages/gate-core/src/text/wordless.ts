import { MAX_TEXT_LENGTH } from "../model/message.ts";

const EMOJI = new RegExp(
  [
    String.raw`<a?:\w{1,64}:\d{1,24}>`,
    // A name needs a letter, so that the middle of 10:30:00 is none. Slack's :+1: and :100: have none.
    String.raw`:(?:[+-]1|100|(?=[\d_+-]{0,8}[a-z])[\w+-]{1,64}):`,
    String.raw`[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]`,
  ].join("|"),
  "giu",
);
const ONLY_JOINERS = /^(?:\s|\u200d|\ufe0e|\ufe0f|[\u{e0020}-\u{e007f}])*$/u;
const ALARM = /[🆘🚨🚑🚒]|:(?:sos|rotating_light|ambulance|fire_engine):/u;
const QUESTION_MARK = /[❓❔⁉]|:(?:grey_)?question:/u;

/** Nothing but emoji. Digits, keycaps and question marks say something, so they do not count. */
export function isBareEmoji(text: string): boolean {
  if (text.length > MAX_TEXT_LENGTH) return false;
  const rest = text.replace(EMOJI, "");
  return rest.length < text.length && ONLY_JOINERS.test(rest) && !QUESTION_MARK.test(text);
}

/** A call for help that needs no words. */
export function isDistressSign(text: string): boolean {
  return isBareEmoji(text) && /🆘|:sos:/u.test(text);
}

/** It has something to read. An alarm's emoji may be a joke or not, and so counts. */
export function hasWords(text: string): boolean {
  return text.trim() !== "" && (!isBareEmoji(text) || ALARM.test(text));
}

export function isYesOrNo(emoji: string): boolean {
  return /[👍👎👌✅❌]|:(?:[+-]1|thumbsup|thumbsdown|ok_hand|white_check_mark|x):/u.test(emoji);
}
