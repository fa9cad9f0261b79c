export const japanese = {
  greetings: "ねえ ねぇ おはよう こんにちは こんばんは ありがとう",
  joiners: "と",
  honorifics: "san chan kun sama さん ちゃん くん 君 さま 様",
  callOpeners: "教えて お願い おねがい ありがとう",
  predicates: "は が の を に も から",
  questionMarks: /(?:ですか|ますか|でしょうか|かな)(?!\p{L})/u,
  requests: /ください|下さい|教えて/u,
  roomCalls: /みんな|皆さん|みなさん|どなた/u,
};
