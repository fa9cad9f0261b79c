export const korean = {
  greetings: "안녕 고마워",
  honorifics: "님 씨",
  predicates: "이 가 은 는 을 를 의",
  questionMarks: /(?:까|나요)(?!\p{L})/u,
  requests: /주세요/u,
  roomCalls: /누가|누구|여러분/u,
  phrases: {
    thanks: "고마워|고마워요|감사합니다|고맙습니다",
    assent: "알겠어",
    neverMind: "됐어|찾았어",
    noIdea: "몰라|모르겠어|모르겠어요",
  },
};
