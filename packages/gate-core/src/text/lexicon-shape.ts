export type WordList =
  /** The commonest words. They tell the language, and say nothing of a line's subject. */
  | "stopWords"
  /** A name right after one of these is being greeted or thanked. */
  | "greetings"
  /** These may stand before an opening name without making it any less of an opening. */
  | "fillers"
  | "joiners"
  /** Before a name, and after one. */
  | "titles"
  | "honorifics"
  /** Right before a name, these make a call of it wherever it stands. */
  | "callParticles"
  /** After an opening name, these begin something said to its bearer. */
  | "callOpeners"
  /** These show that a sentence speaks to somebody. */
  | "secondPerson"
  /** After a name, these show that it is spoken of. */
  | "predicates"
  /** Before a name, likewise. */
  | "objectMarks"
  /** What a family calls one another in place of names. */
  | "kin"
  /** These make a question of a line that they open. */
  | "questionWords";

/** Entries have `|` between them, in ordinary spelling. `numbers` are one to ten, with spaces. */
export type PhraseList =
  /** These make a question of a line wherever they stand. */
  | "questions"
  /** "Please", which may ask for something or only be polite. */
  | "pleas"
  /** These ask for something to be sent or said back. */
  | "replyRequests"
  | "roomCalls"
  | "thanks"
  | "assent"
  | "softeners"
  | "neverMind"
  | "noIdea"
  | "answerOpeners"
  | "askWhen"
  | "tellWhen"
  | "askWhere"
  | "tellWhere"
  | "beQuiet"
  | "talkAgain"
  | "hours"
  | "minutes"
  | "half"
  | "numbers"
  | "durationFillers"
  | "agents";

/** The parts of a short order about some work. `intents.ts` says how they combine. */
export type OrderPart =
  | "yes"
  | "no"
  | "stop"
  | "status"
  | "undo"
  | "showChanges"
  | "runTests"
  | "pullRequest"
  | "merge"
  | "discard"
  | "carryOn"
  | "work"
  | "helper"
  | "use"
  | "avoid"
  | "leadIns"
  | "padding";

/** Other spellings of a folded name. */
export type NameForms = (name: string) => readonly string[];

/** Word lists have spaces between entries, in ordinary spelling. Patterns read folded text. */
export interface Lexicon extends Readonly<Partial<Record<WordList, string>>> {
  /** Letters that alone tell the language. */
  readonly script?: RegExp;
  /** What ends a question: a mark, or a particle. */
  readonly questionMarks?: RegExp;
  /** A whole word that has the form of a verb about somebody else, such as a past tense. */
  readonly reportVerb?: RegExp;
  /** A name as it is called, and in its other cases. */
  readonly callForms?: NameForms;
  readonly mentionForms?: NameForms;
  readonly phrases?: Readonly<Partial<Record<PhraseList, string>>>;
  /** Only a full lexicon has these. */
  readonly orders?: Readonly<Record<OrderPart, string>>;
}

/** Each rule is a name's ending and what may take its place. The first that fits applies. */
export function endings(...rules: readonly (readonly [RegExp, string])[]): NameForms {
  return (name) => {
    const [ending, forms] = rules.find(([pattern]) => pattern.test(name)) ?? [];
    return ending && forms !== undefined
      ? forms.split(" ").map((form) => name.replace(ending, form))
      : [];
  };
}
