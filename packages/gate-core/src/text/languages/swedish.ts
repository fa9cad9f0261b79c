export const swedish = { greetings: "hej tack", roomCalls: /\bnagon\b/u };
