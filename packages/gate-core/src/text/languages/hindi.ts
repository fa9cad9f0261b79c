export const hindi = { greetings: "नमस्ते", honorifics: "ji", roomCalls: /कोई/u };
