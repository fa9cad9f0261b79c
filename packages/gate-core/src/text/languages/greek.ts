import { endings, type Lexicon } from "../lexicon-shape.ts";

export const greek: Lexicon = {
  stopWords: `ο η το οι τα του της τον την και να θα δεν με σε για από στο στη είναι εγώ εσύ
    μου σου τι`,
  greetings: "γεια καλημέρα καλησπέρα ευχαριστώ",
  fillers: "σου",
  joiners: "και",
  titles: "κύριε κυρία",
  callParticles: "ρε βρε",
  callOpeners: "εσύ μπορείς πες βρες τι πότε πού πώς",
  secondPerson: "εσύ σου σας μπορείς",
  objectMarks: "ο η του της τον την στον στην",
  script: /\p{sc=Grek}/u,
  questionMarks: /[α-ω];/u,
  callForms: endings([/οσ$/u, "ο ε"], [/(?<=[αηευ])σ$/u, ""]),
  mentionForms: endings([/οσ$/u, "ου"], [/(?<=[αηω])$/u, "σ"]),
  phrases: {
    roomCalls: "κανείς|κάποιος|παιδιά",
    thanks: "ευχαριστώ",
    neverMind: "άστο|δεν πειράζει",
    noIdea: "δεν ξέρω",
  },
};
