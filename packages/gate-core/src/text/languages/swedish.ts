export const swedish = {
  greetings: "hej tack",
  roomCalls: /\bnagon\b/u,
  phrases: {
    thanks: "tack|tack så mycket",
    neverMind: "strunt samma|glöm det",
    noIdea: "ingen aning|vet inte",
  },
};
