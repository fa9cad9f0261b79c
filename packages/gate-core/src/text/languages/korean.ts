export const korean = {
  greetings: "안녕 고마워",
  honorifics: "님 씨",
  predicates: "이 가 은 는 을 를 의",
  questionMarks: /(?:까|나요)(?!\p{L})/u,
  requests: /주세요/u,
  roomCalls: /누가|누구|여러분/u,
};
