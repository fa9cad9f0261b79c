export const polish = {
  greetings: "cześć dzięki",
  roomCalls: /\bktos\b/u,
  phrases: {
    thanks: "dzięki|dziękuję",
    neverMind: "nieważne|już mam",
    noIdea: "nie wiem|nie mam pojęcia",
  },
};
