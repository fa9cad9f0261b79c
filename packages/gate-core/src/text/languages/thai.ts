import type { Lexicon } from "../lexicon-shape.ts";

export const thai: Lexicon = {
  greetings: "สวัสดี",
  callOpeners: "ช่วย",
  script: /\p{sc=Thai}/u,
  questionMarks: /ไหม(?!\p{L})/u,
  phrases: {
    roomCalls: "ใคร",
    thanks: "ขอบคุณ|ขอบคุณครับ|ขอบคุณค่ะ",
    neverMind: "ช่างมัน",
    noIdea: "ไม่รู้",
  },
};
