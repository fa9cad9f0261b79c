export const portuguese = {
  greetings: "olá obrigado obrigada",
  joiners: "e",
  callOpeners: "você",
  questionWords: "quem onde",
  roomCalls: /\balguem\b/u,
};
