export const hindi = {
  greetings: "नमस्ते",
  honorifics: "ji",
  roomCalls: /कोई/u,
  phrases: {
    thanks: "धन्यवाद|शुक्रिया|shukriya",
    neverMind: "रहने दो|rehne do",
    noIdea: "पता नहीं|pata nahi",
  },
};
