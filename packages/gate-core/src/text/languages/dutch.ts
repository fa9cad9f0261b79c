export const dutch = {
  greetings: "hoi bedankt",
  joiners: "en",
  roomCalls: /\b(?:iemand|iedereen)\b/u,
};
