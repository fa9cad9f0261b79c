export const hebrew = {
  greetings: "שלום תודה",
  roomCalls: /מישהו/u,
  phrases: {
    thanks: "תודה|תודה רבה",
    neverMind: "לא משנה",
    noIdea: "אין לי מושג|לא יודע|לא יודעת",
  },
};
