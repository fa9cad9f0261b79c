import type { Lexicon } from "../lexicon-shape.ts";

export const hebrew: Lexicon = {
  greetings: "שלום תודה",
  script: /\p{sc=Hebr}/u,
  phrases: {
    roomCalls: "מישהו",
    thanks: "תודה|תודה רבה",
    neverMind: "לא משנה",
    noIdea: "אין לי מושג|לא יודע|לא יודעת",
  },
};
