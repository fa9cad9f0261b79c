import { intentOf, isCourtesy } from "@openclaw-gates/gate-core";
import { CODE_SHAPES } from "./shapes.ts";

export type RuleReason = "code_work" | "everyday" | "snippet";

const LETTER = /\p{L}/u;
const COURTESY =
  /^(?:(?:thanks|thank you|thx|ty|cheers|ok|okay|great|nice|cool|perfect|lol|yes|no|hi|hello|good (?:morning|night))[\s\p{P}]{0,6}){1,3}$/iu;
// Only the native agent has the tool that switches the router, so such a request must reach it.
const ROUTER_SWITCH =
  /^(?:don't |do not |never )?(?:enable|disable|turn|switch|use|stop|start|activate|deactivate|check|is)\b(?: (?:on|off|to|back|from|using|the|external|coding)){0,4} (?:router(?:[- ]bridge)?|routing(?: layer)?)(?: (?:on|off|back|here|now|again|please|status|enabled|globally|everywhere|(?:in|for) this (?:thread|chat|session))){0,4}[.!?]{0,3}$/i;
const EDIT_ORDER =
  /^(?:(?:can|could) (?:someone|somebody|anyone) (?:please )?)?(?:fix|refactor|implement|debug|rename|patch|migrate|rewrite|add|remove|update)\b/i;
const FUNCTION_ORDER =
  /^(?:write|implement) (?:me )?an? (?:[\w+#]{1,12} )?function (?:to|that|which)\b/i;
const SNIPPET_ORDER =
  /^(?:show|give|tell|send|write|what|is there|how|got|need|i need|any|quick)[^\n]{0,50}\b(?:one[- ]?liners?|one[- ]line (?:of|command)|snippet (?:to|for|that)|syntax (?:for|of|to))\b/i;
const CONCEPT_QUESTION = new RegExp(
  [
    String.raw`^(?:what(?:'s| is| are) the differences?|explain the differences?|what are the pros and cons)\b`,
    "^(?:was ist der unterschied|¿?cu[aá]l es la diferencia|¿?qu[eé] diferencia|qual (?:[eé] )?a diferen[cç]a)",
    "^(?:quelle est la diff[eé]rence|qual [eè] la differenza|che differenza|wat is het verschil)",
    "^(?:в ч[её]м разница|чем отлича|у чому різниця|чим відрізня|jaka jest różnica|czym się różni)",
    "^(?:ما الفرق|ما هو الفرق|apa (?:perbedaan|bedanya))",
    "arasındaki fark ne|में क्या अंतर|有什么区别|区别是什么|の違いは|차이가 뭐|차이점은",
  ].join("|"),
  "iu",
);
const OWN_PROJECT =
  /\b(?:repo|repositor\p{L}+|codebase|our|my (?:project|branch|code)|unser\p{L}*|nuestr[oa]s?|noss[oa]s?|notre|nostr[oa]|onze|nasz\p{L}*)\b|репозитор|наш|我们|仓库|リポジトリ|우리/iu;
const ABOUT_ROUTER = new Set(["handOver", "noHandOver", "handOverStatus"]);
const LONGEST_QUICK_QUESTION = 200;

/** The few cases that need no score. */
export function ruleFor(excerpt: string): RuleReason | undefined {
  if (!LETTER.test(excerpt) || COURTESY.test(excerpt) || ROUTER_SWITCH.test(excerpt))
    return "everyday";
  if (isCourtesy(excerpt) || ABOUT_ROUTER.has(intentOf(excerpt) ?? "")) return "everyday";
  const namesFile = CODE_SHAPES.sourceFile.test(excerpt);
  if (namesFile && EDIT_ORDER.test(excerpt)) return "code_work";
  if (namesFile || excerpt.length > LONGEST_QUICK_QUESTION || OWN_PROJECT.test(excerpt)) {
    return undefined;
  }
  if (SNIPPET_ORDER.test(excerpt)) return "snippet";
  if (FUNCTION_ORDER.test(excerpt)) return "code_work";
  return CONCEPT_QUESTION.test(excerpt) ? "everyday" : undefined;
}
