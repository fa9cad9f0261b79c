import { fold, type Named, type Naming, namingsIn, plain } from "@openclaw-gates/reader";
import { phrasePattern, without } from "./phrases.ts";

/**
 * - `called`: a plain call. The name is tagged, or is set off at a sentence's start or end.
 * - `opens`: it starts the text with nothing to set it off, as a call or a subject does.
 * - `mentioned`: it stands elsewhere. Only the reader can tell whether these two are calls.
 */
export type Address = "called" | "opens" | "mentioned";

const STRENGTH = { mentioned: 0, opens: 1, called: 2 } as const;
/** Every look around a name is bounded, and only so many are looked at, so the work is too. */
const LOOK = 60;
const MAX_NAMINGS = 40;

const SENTENCE = /[.!?。؟।¿¡\n]/u;
const WORD = /[\p{L}\p{N}\ufffc]/u;
const PAUSE = /^[^\p{L}\p{N}\ufffc'’]*?(?:[,:;、،—–]| -|- |\p{Extended_Pictographic})/u;
const SENTENCE_END = /^[^\p{L}\p{N}\ufffc]*?(?:[.!?。؟।\n]|$)/u;
const COMMA_BEFORE = /[,、،][\s*_]*$/u;

let attached: RegExp | undefined;

/** The text after a name, less an honorific and any further name that is called with it. */
function rest(after: string): string {
  if (!attached) {
    const [honorific, joiner] = [phrasePattern("honorifics"), phrasePattern("joiners")];
    const further = String.raw`(?: ?[&/+] ?| ${joiner.source} )@?[\p{L}\p{N}_]+(?=[,:])`;
    attached = new RegExp(`^(?:[- ]?${honorific.source}|[아야](?!\\p{L}))?(?:${further})?`, "u");
  }
  return after.replace(attached, "");
}

/** One name stands before it, and is called with it: "Theo and Juno, …", "Theo, Juno: …". */
function followsName(lead: string): boolean {
  const link = /^@?[\p{L}\p{N}_]+(?: ?[,&/+] ?| (\S+) )$/u.exec(lead.trimStart());
  return link !== null && without(link[1] ?? "", "joiners").trim() === "";
}

function roleOf(text: string, { start, end }: Naming): Address {
  if (text[start - 1] === "@" || text.endsWith("<@!", start)) return "called";
  const before = fold(text.slice(Math.max(0, start - LOOK), start));
  const after = rest(fold(text.slice(end, end + LOOK)));
  const lead = before.split(SENTENCE).at(-1) ?? "";
  const [pauses, ends] = [PAUSE.test(after), SENTENCE_END.test(after)];
  const untagged = lead.replace(/@\S+/gu, "");
  const opens =
    !WORD.test(untagged) || !WORD.test(without(untagged, "thanks", "greetings", "assent"));
  // A name alone on a later line may be an item of a list, or a signature.
  const isListed = before.endsWith("\n") && !pauses && !/^[?!]/u.test(after);
  if (opens && !isListed && (pauses || ends)) return "called";
  if (opens && !isListed && !/^['’]/u.test(after)) return "opens";
  return (pauses && followsName(lead)) || (ends && COMMA_BEFORE.test(lead))
    ? "called"
    : "mentioned";
}

/** How the text names each one, by id. One that is not named, or only in a quotation, code or a link, is absent. */
export function addressOf(text: string, people: readonly Named[]): ReadonlyMap<string, Address> {
  const read = plain(text);
  const namings = namingsIn(read, people);
  namings.splice(MAX_NAMINGS / 2, namings.length - MAX_NAMINGS);
  const roles = new Map<string, Address>();
  for (const naming of namings) {
    const role = roleOf(read, naming);
    if (STRENGTH[role] >= STRENGTH[roles.get(naming.id) ?? role]) roles.set(naming.id, role);
  }
  return roles;
}

/** The text holds one of the names, or a word that may be one of them inflected or misspelt and is no other's. */
export function mayName(text: string, named: Named, others: readonly Named[] = []): boolean {
  return namingsIn(plain(text), [named, ...others], [named]).some(({ id }) => id === named.id);
}
