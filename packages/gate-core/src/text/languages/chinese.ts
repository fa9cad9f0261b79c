export const chinese = {
  greetings: "嗨 嘿 喂 哈喽 你好 您好 谢谢 謝謝 早上好 请问",
  joiners: "和 跟 与",
  honorifics: "先生 老师 同学",
  callOpeners:
    "你 您 请 請 帮 幫 麻烦 麻煩 在吗 在嗎 在不在 能不能 可不可以 给我 告诉我 提醒我 查一下 谢谢",
  predicates: "的 已经 已經 说 說 刚 剛 把 是 也",
  questionMarks: /[吗嗎呢](?!\p{L})|什么|什麼|怎么|怎麼|几点|幾點|哪|还是|還是/u,
  requests: /请|請|告诉我|告訴我|发给我/u,
  roomCalls: /有人|有没有人|谁|誰|大家|各位/u,
};
