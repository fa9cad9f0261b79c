export const thai = {
  greetings: "สวัสดี",
  callOpeners: "ช่วย",
  questionMarks: /ไหม(?!\p{L})/u,
  roomCalls: /ใคร/u,
};
