export const thai = {
  greetings: "สวัสดี",
  callOpeners: "ช่วย",
  questionMarks: /ไหม(?!\p{L})/u,
  roomCalls: /ใคร/u,
  phrases: { thanks: "ขอบคุณ|ขอบคุณครับ|ขอบคุณค่ะ", neverMind: "ช่างมัน", noIdea: "ไม่รู้" },
};
