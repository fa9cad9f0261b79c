export const ukrainian = {
  greetings: "привіт дякую",
  joiners: "і",
  roomCalls: /хтось/u,
  phrases: { thanks: "дякую", neverMind: "неважливо|вже не треба", noIdea: "не знаю|гадки не маю" },
};
