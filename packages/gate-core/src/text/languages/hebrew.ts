export const hebrew = { greetings: "שלום תודה", roomCalls: /מישהו/u };
