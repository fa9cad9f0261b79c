export const spanish = {
  greetings: "hola gracias",
  fillers: "buenos buenas días",
  joiners: "y",
  callOpeners: "puedes podrías dime por",
  predicates: "está es era",
  questionWords: "quién cuándo dónde cómo cuál",
  requests: /\b(?:por favor|dime|enviame|mandame)\b/u,
  roomCalls: /\b(?:alguien|todos)\b/u,
};
