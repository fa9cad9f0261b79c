import { expect, test } from "vitest";
import { quietRequestOf } from "./quiet-request.ts";

test.each([
  ["en", 60, "Juno, be quiet for an hour", "you can talk again"],
  ["es", 120, "Juno, silencio dos horas", "ya puedes hablar"],
  ["pt", 120, "Juno, silêncio por 2 horas", "pode falar"],
  ["fr", 10, "Juno, silence pendant 10 minutes", "tu peux reparler"],
  ["de", 60, "Juno, sei eine Stunde still", "du darfst wieder reden"],
  ["it", 120, "Juno, stai zitto per due ore", "puoi parlare"],
  ["nl", 30, "Juno, wees een half uur stil", "je mag weer praten"],
  ["ru", 30, "Juno, помолчи полчаса", "можешь говорить"],
  ["uk", 120, "Juno, тихо на 2 години", "можеш говорити"],
  ["pl", 60, "Juno, bądź cicho przez godzinę", "możesz już mówić"],
  ["tr", 60, "Juno, bir saat sessiz ol", "konuşabilirsin"],
  ["ar", 60, "Juno اسكت لمدة ساعة", "يمكنك التحدث"],
  ["hi", 120, "Juno, दो घंटे चुप रहो", "अब बोल सकते हो"],
  ["id", 30, "Juno, diam selama 30 menit", "boleh bicara lagi"],
  ["zh", 60, "Juno，安静一个小时", "可以说话了"],
  ["ja", 30, "Juno、30分静かにして", "もう話していいよ"],
  ["ko", 60, "Juno, 1시간 동안 조용히 해줘", "이제 말해도 돼"],
  ["en", 10, "Juno, silence for 10 minutes", "unsnooze"],
  ["de", 120, "Juno, sei bitte mal zwei Stunden ruhig", "du kannst wieder reden"],
  ["de", 60, "Juno, sei mal still!", "du kannst wieder reden"],
  ["ru", 60, "Juno, тихо", "можешь говорить"],
])("%s asks for %i minutes of quiet: %s", (language, minutes, request, again) => {
  expect(quietRequestOf(request, ["Juno"])).toEqual({ language, ms: minutes * 60_000 });
  expect(quietRequestOf(`Juno, ${again}`, ["Juno"])).toEqual({ language, ms: 0 });
});

test.each([
  "Juno, sei eine Stunde im Garten still",
  "Juno, be a quiet place finder",
  "Juno, sei nicht still",
])("%s is no request for quiet", (text) => expect(quietRequestOf(text, ["Juno"])).toBeUndefined());
