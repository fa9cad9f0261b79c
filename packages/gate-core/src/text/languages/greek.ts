export const greek = { greetings: "γεια", questionMarks: /[α-ω];/u };
