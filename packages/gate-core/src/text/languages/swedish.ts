import type { Lexicon } from "../lexicon-shape.ts";

export const swedish: Lexicon = {
  stopWords: `jag du han hon vi ni det den en ett och att är har inte på i till med för av om
    min mitt mina kan ska vad`,
  greetings: "hej tack",
  joiners: "och",
  predicates: "är har var sa",
  objectMarks: "till med för av om från",
  phrases: {
    roomCalls: "någon",
    thanks: "tack|tack så mycket",
    neverMind: "strunt samma|glöm det",
    noIdea: "ingen aning|vet inte",
  },
};
