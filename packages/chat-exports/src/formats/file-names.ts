// The names that apps give to the files of an export.

export const SLACK_DAY = /^\d{4}-\d\d-\d\d\.json$/;
export const TELEGRAM_PAGE = /^messages\d*\.html$/;
export const FIRST_TELEGRAM_PAGE = "messages.html";
/** As ZNC, Textual and others name the log of one day. */
export const IRC_DAY = /(?<!\d)(20\d\d|19\d\d)[-_.]?(0[1-9]|1[0-2])[-_.]?([0-3]\d)\.(?:log|txt)$/;
