export const french = {
  greetings: "salut bonjour bonsoir coucou merci",
  joiners: "et",
  callOpeners: "tu vous peux pouvez",
  predicates: "est",
  questionWords: "quand combien pourquoi",
  requests: /\b(?:s['’]il (?:te|vous) plait|(?:dis|dites|envoie|envoyez)-moi)\b/u,
  roomCalls: /\b(?:quelqu['’]un|tout le monde)\b/u,
};
