export const greek = {
  greetings: "γεια",
  questionMarks: /[α-ω];/u,
  phrases: { thanks: "ευχαριστώ", neverMind: "άστο|δεν πειράζει", noIdea: "δεν ξέρω" },
};
