export const italian = {
  greetings: "ciao grazie",
  joiners: "e",
  callOpeners: "puoi",
  requests: /\bper favore\b/u,
  roomCalls: /\b(?:qualcuno|tutti)\b/u,
};
