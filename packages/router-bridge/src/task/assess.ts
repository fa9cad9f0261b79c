import type { Reading } from "@openclaw-gates/gate-core";
import { isCourtesy } from "@openclaw-gates/gate-core/internal";
import { intentOf } from "../orders/intents.ts";
import { excerptOf } from "./excerpt.ts";

/**
 * Of the reader's chance that a text is work on code, chosen on development data. Between `unsure`
 * and `sure` an optional classifier decides, and without one the best guess.
 */
export const TASK_THRESHOLDS = { unsure: 0.1, guess: 0.7, sure: 0.95 } as const;

const ROUTER_SWITCH =
  /^(?:don't |do not |never )?(?:enable|disable|turn|switch|use|stop|start|activate|deactivate|check|is)\b(?: (?:on|off|to|back|from|using|the|external|coding)){0,4} (?:router(?:[- ]bridge)?|routing(?: layer)?)(?: (?:on|off|back|here|now|again|please|status|enabled|globally|everywhere|(?:in|for) this (?:thread|chat|session))){0,4}[.!?]{0,3}$/i;
const ABOUT_ROUTER = new Set(["handOver", "noHandOver", "handOverStatus"]);

/** It has no words, only thanks, or is about the router, whose switch only the native agent has. */
export function isNoTask(text: string): boolean {
  const excerpt = excerptOf(text);
  if (!/\p{L}/u.test(excerpt) || isCourtesy(excerpt)) return true;
  return ROUTER_SWITCH.test(excerpt) || ABOUT_ROUTER.has(intentOf(excerpt) ?? "");
}

const LEAD_IN =
  /^(?:(?:thanks|thank you|great|nice|cool|good|perfect|looks good|lgtm|yes|no|ok|okay|now|also|and|then|next|but|actually|just|please|(?:can|could) you)[\s\p{P}]{1,4}){1,6}/iu;
const EDITS_NAMED_FILE =
  /^(?:can (?:some|any)(?:one|body) )?(?:add|change|create|delete|edit|fix|implement|move|refactor|remove|rename|rewrite|update|write)\b[^\n?]{0,200}?[\w-]\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|kt|swift|php|c|h|cpp|cs|sh|sql|s?css|html|vue|json|ya?ml|toml|md)\b(?![.:/]\w)/i;
const ONE_LINER = /\bone[- ]?liner\b/i;

/** The two cases that the manual promises, whatever the reader says. Nothing for any other text. */
export function isPromisedTask(text: string): boolean | undefined {
  const excerpt = excerptOf(text).replace(/\bhttps?:\S+/gi, "");
  if (EDITS_NAMED_FILE.test(excerpt.replace(LEAD_IN, ""))) return true;
  return ONE_LINER.test(excerpt) ? false : undefined;
}

const WHOLE_FOLLOW_UP =
  /^(?:continue|keep going|carry on|retry|try again|(?:undo|revert|commit|push|merge|ship|deploy|fix|test|rerun|run|finish|document|redo) (?:it|that|this|them|those)(?: again| too)?|(?:it(?:'s| is)? |that )?(?:still (?:fails|failing|broken|crashes)|(?:still )?(?:didn't|doesn't) work))(?: please)?[\s.!?]{0,4}$/i;
const GOES_ON = new Set(["carryOn", "runTests"]);
const CHANGE_ORDER =
  /^(?:add|make|do|fix|change|use|remove|drop|delete|rename|move|put|update|write|run|rerun|revert|undo|commit|push|open|apply|handle|cover|document|clean|split|keep|try|same)\b/i;
const BACK_REFERENCE = /\b(?:it|that|them|those|same|too|as well|instead|again)\b/i;

/**
 * Does this carry on a job that the chat had a moment ago? Such a message leans on the job for its
 * meaning, so an order that points back needs less evidence of code than a fresh request does.
 */
export function isJobFollowUp(text: string, reading: Reading | undefined): boolean {
  const request = excerptOf(text).replace(LEAD_IN, "");
  if (WHOLE_FOLLOW_UP.test(request) || GOES_ON.has(intentOf(text) ?? "")) return true;
  const { coding = 0 } = reading ?? {};
  if (isPromisedTask(text)) return true;
  if (coding >= TASK_THRESHOLDS.guess) return !isNoTask(text);
  const leansOnJob = BACK_REFERENCE.test(request) || /\balso\b/i.test(text);
  return coding >= TASK_THRESHOLDS.unsure && CHANGE_ORDER.test(request) && leansOnJob;
}

/** It leans on something earlier: "now add tests for it". */
export function pointsBack(text: string): boolean {
  const excerpt = excerptOf(text);
  return LEAD_IN.test(excerpt) || BACK_REFERENCE.test(excerpt);
}
