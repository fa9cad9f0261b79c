export const arabic = {
  greetings: "مرحبا شكرا",
  joiners: "و",
  roomCalls: /أحد/u,
  phrases: { thanks: "شكرا|شكراً|شكرا جزيلا", neverMind: "لا يهم", noIdea: "لا أعرف|لا أدري" },
};
