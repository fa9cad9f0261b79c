export const polish = { greetings: "cześć dzięki", roomCalls: /\bktos\b/u };
