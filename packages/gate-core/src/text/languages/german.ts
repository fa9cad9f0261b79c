export const german = {
  greetings: "hallo moin danke",
  fillers: "guten morgen",
  joiners: "und",
  callOpeners: "du kannst bitte",
  predicates: "hat ist",
  questionWords: "wer wann wo wie warum",
  requests: /\b(?:bitte|schick mir|sag mir)\b/u,
  roomCalls: /\b(?:jemand|leute)\b/u,
};
