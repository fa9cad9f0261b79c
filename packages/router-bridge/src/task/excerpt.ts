const HEAD_LENGTH = 600;
const TAIL_LENGTH = 200;
const OPENING_PLEASANTRIES =
  /^(?:(?:@[\w.-]{1,40}|hey|hi|hello|ok|okay|so|please|pls|plz|kindly|(?:can|could|would|will) (?:you|u)|i(?: need| want|'d like| would like) you to|go ahead and|let'?s)[\s,:!]{1,4}){1,5}/i;

/**
 * The part of a message that is judged, without its opening pleasantries. People put the request
 * before or after what they paste, so a long text keeps both ends. Every pattern in this folder
 * runs on an excerpt, which bounds its work.
 */
export function excerptOf(text: string): string {
  const trimmed = text.trim();
  const ends =
    trimmed.length <= HEAD_LENGTH + TAIL_LENGTH
      ? trimmed
      : `${trimmed.slice(0, HEAD_LENGTH)}\n${trimmed.slice(-TAIL_LENGTH)}`;
  return ends
    .normalize("NFKC")
    .slice(0, 2 * HEAD_LENGTH + TAIL_LENGTH) // One ligature can normalise to 18 characters.
    .replaceAll("’", "'")
    .replaceAll("\r\n", "\n")
    .replace(OPENING_PLEASANTRIES, "");
}
