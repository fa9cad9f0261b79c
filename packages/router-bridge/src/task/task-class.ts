import { excerptOf } from "./excerpt.ts";

/**
 * The router's classes that text alone can justify; it exits on a name that it does not know.
 * `debug`, `repo_architecture_change` and `planner` select its large model.
 */
export type TaskClass =
  | "implementation"
  | "refactor"
  | "bugfix"
  | "debug"
  | "code_review"
  | "test_generation"
  | "repo_architecture_change"
  | "planner";

const CUES: readonly (readonly [TaskClass, RegExp])[] = [
  ["planner", /^plan\b|\b(?:write|draft|make|propose|outline) an? (?:\w{1,20} )?plan\b/i],
  [
    "repo_architecture_change",
    /\b(?:re-?architect|(?:restructure|reorgani[sz]e|redesign) (?:the|our|this) (?:repo|repository|codebase|architecture)|(?:split|convert|turn|migrate)\b.{1,60}\b(?:into|to) (?:a )?(?:monorepo|microservices))\b/i,
  ],
  [
    "test_generation",
    /\b(?:add|write|generate|create) (?:(?:an?|some|more|the|missing|unit|integration|e2e|end-to-end|regression|property|jest|pytest|vitest) ){0,3}(?:tests?|specs?)\b|\b(?:improve|increase|raise) (?:the )?(?:test )?coverage\b/i,
  ],
  ["code_review", /(?:^|[.,] )(?:review|audit|look over)\b|\bcode review\b/i],
  [
    "debug",
    /^debug\b|\b(?:investigate|diagnose|root cause|track down|(?:find|figure|work) out why|why (?:is|are|does|do|did))\b/i,
  ],
  [
    "refactor",
    /\b(?:refactor|rename|simplify|deduplicate|clean up|tidy)\b|^(?:extract|split|inline)\b/i,
  ],
  ["implementation", /^(?:add|implement|create|build|write|develop)\b/i],
  ["bugfix", /\b(?:(?:hot|bug)?fix|repair|bug|broken|crash(?:es|ing)?|fail(?:s|ing)?)\b/i],
];

/** The class whose cue comes first in the text; on a tie, the one listed first. Cues are English. */
export function taskClassOf(text: string): TaskClass {
  const excerpt = excerptOf(text);
  const [first] = CUES.map(([taskClass, cue]) => ({ taskClass, at: excerpt.search(cue) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at);
  return first?.taskClass ?? "implementation";
}
