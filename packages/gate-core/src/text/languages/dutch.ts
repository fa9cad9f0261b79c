export const dutch = {
  greetings: "hoi bedankt",
  joiners: "en",
  roomCalls: /\b(?:iemand|iedereen)\b/u,
  phrases: {
    thanks: "bedankt|dank je|dankjewel|dank je wel",
    assent: "top|oké",
    neverMind: "laat maar|al gevonden",
    noIdea: "geen idee|weet ik niet",
    beQuiet: "wees stil",
    hours: "uur",
    durationFillers: "een|voor",
  },
};
