/** Stands for the agent as a line's sender. It answers whoever wrote last. */
export const AGENT = "Juno";

type Line = readonly [sender: string, text: string];

/** A moment in a group chat. Its last line is the one to judge. */
export interface Scene {
  readonly language: string;
  readonly expected: "speak" | "skip";
  readonly lines: readonly Line[];
}

function speak(language: string, ...lines: Line[]): Scene {
  return { language, expected: "speak", lines };
}

function skip(language: string, ...lines: Line[]): Scene {
  return { language, expected: "skip", lines };
}

/**
 * Model-written and model-labelled. No last line names anybody, since the rules settle those. None
 * is a question to the room at large, whose right answer depends on the agent's role.
 */
// prettier-ignore
export const SCENES: readonly Scene[] = [
  speak("English", ["Mara", "Juno, find a train to Leeds on Friday"], [AGENT, "There is one at 09:10 and one at 11:40."], ["Theo", "is the later one any cheaper?"]),
  skip("English", ["Mara", "Juno, when does the pool close?"], [AGENT, "At 20:00 today."], ["Theo", "I can drive us, the car is charged"], ["Mara", "did you get my towel out of the boot?"]),
  speak("English", ["Ines", "Juno, give me a pancake recipe"], [AGENT, "Whisk 200 g of flour, 2 eggs and 300 ml of milk, then fry."], ["Theo", "save me one"], ["Ines", "only if you wash up"], ["Mara", "redo those amounts for nine people please"]),
  skip("English", ["Theo", "just got to the hotel"], ["Ines", "how was the flight?"], ["Theo", "bumpy, and the man next to me snored"]),
  speak("English", ["Theo", "Juno, put the dentist in the calendar"], [AGENT, "Added: dentist, Tuesday at 15:00."], ["Ines", "that's wrong, they moved it to Thursday. change it"]),
  skip("English", ["Ines", "we won 3-1!"], ["Mara", "brilliant, who scored?"], ["Ines", "me, twice"], ["Theo", "so proud of you"]),
  speak("English", ["Mara", "the kids are asleep at last"], ["Theo", "film?"], ["Mara", "could the assistant suggest a comedy under 90 minutes"]),
  skip("English", ["Mara", "Juno, convert 70 F"], [AGENT, "That is 21 °C."], ["Ines", "leaving work now, I'll be home by six"], ["Theo", "can you grab milk on your way?"]),
  speak("English", ["Ravi", "Juno, why did the build fail?"], [AGENT, "The migration test timed out after 30 seconds."], ["Lena", "brb, coffee"], ["Omar", "show me the last twenty lines of that log"]),
  skip("English", ["Lena", "I pushed the fix, it's ready for review"], ["Omar", "looking now"], ["Omar", "why did you rename the config file?"]),
  speak("English", ["Lena", "Juno, draft a note to the client about the delay"], [AGENT, "Dear Ms Hale, we regret that delivery will slip by one week."], ["Ravi", "too stiff, make it friendlier"]),
  skip("English", ["Omar", "what's the wifi password in the new office?"], ["Lena", "it's on the sticker by the fridge"], ["Omar", "found it, cheers"]),
  speak("English", ["Theo", "Juno, how long do I boil an egg?"], [AGENT, "Six minutes for a soft yolk."], ["Mara", "I'm in the garden if anyone needs me"], ["Ines", "ok mum"], ["Theo", "and for hard ones"]),
  skip("English", ["Ravi", "Juno, summarise the thread"], [AGENT, "The launch moves to May, and Lena owns the checklist."], ["Lena", "lunch in ten, I'm starving"], ["Omar", "same, I skipped breakfast"]),
  speak("English", ["Ines", "this letter from the landlord is all in Dutch"], ["Theo", "don't look at me"], ["Ines", "bot please translate: de huur gaat per 1 juli omhoog"]),
  skip("English", ["Theo", "the cat knocked the plant over again"], ["Mara", "haha that's the third time this week"]),

  speak("German", ["Jonas", "Juno, wie wird das Wetter am Samstag?"], [AGENT, "Sonnig, bis 24 Grad."], ["Heike", "und am Sonntag an der Ostsee?"]),
  skip("German", ["Heike", "bin gleich da, stehe noch im Stau"], ["Jonas", "kein Stress, wir warten mit dem Essen"]),
  speak("German", ["Heike", "Juno, schreib Butter auf die Einkaufsliste"], [AGENT, "Butter steht auf der Liste."], ["Jonas", "ich geh nachher einkaufen"], ["Paul", "setz bitte auch Kaffee auf die Liste"]),
  skip("German", ["Paul", "Juno, wann fährt der Bus?"], [AGENT, "Um 17:42."], ["Heike", "ich war heute übrigens bei Oma"], ["Jonas", "wie geht es ihr denn?"]),

  speak("Spanish", ["Lucía", "Juno, busca un restaurante para el viernes"], [AGENT, "Casa Pepe tiene mesa a las nueve."], ["Diego", "busca otro que tenga menú vegetariano"]),
  skip("Spanish", ["Diego", "¡he aprobado el examen de conducir!"], ["Lucía", "¡enhorabuena! ¿estabas muy nervioso?"]),
  speak("Spanish", ["Diego", "Juno, ¿cuánto son 80 dólares en euros?"], [AGENT, "Unos 74 euros."], ["Carmen", "ya estoy en casa"], ["Lucía", "¿qué tipo de cambio has usado para calcularlo?"]),
  skip("Spanish", ["Carmen", "Juno, pon una alarma a las siete"], [AGENT, "Alarma puesta a las 7:00."], ["Diego", "me he dejado las llaves en la oficina"], ["Lucía", "tranquilo, yo te abro"]),

  speak("French", ["Chloé", "Juno, résume le contrat"], [AGENT, "Douze mois, reconduction tacite, préavis de soixante jours."], ["Marc", "explique ce que veut dire reconduction tacite"]),
  skip("French", ["Marc", "je suis malade, je reste à la maison"], ["Chloé", "oh mince, tu veux que je passe ce soir ?"]),
  speak("French", ["Marc", "on est sept pour 182 euros"], ["Chloé", "j'ai la flemme de calculer"], ["Marc", "l'assistant peut nous dire combien ça fait par personne ?"]),
  skip("French", ["Inès", "Juno, il pleut demain ?"], [AGENT, "Non, grand soleil."], ["Marc", "au fait j'ai adoré ton gâteau hier"], ["Chloé", "merci, c'est la recette de ma mère"]),

  speak("Portuguese", ["Rui", "Juno, marca a reunião para quinta"], [AGENT, "Marcada para quinta às 10h."], ["Bia", "às 10h não posso, muda para as 14h"]),
  skip("Portuguese", ["Bia", "que jogo ontem, hein"], ["Rui", "nem me fales, ainda estou rouco"]),

  speak("Russian", ["Оля", "Juno, что приготовить на ужин?"], [AGENT, "Можно запечь курицу с картошкой."], ["Дима", "курицы нет, предложи что-нибудь из рыбы"]),
  skip("Russian", ["Оля", "Juno, который час в Токио?"], [AGENT, "Сейчас 21:15."], ["Дима", "я забрал детей из школы"], ["Оля", "ты их уже покормил?"]),

  speak("Turkish", ["Elif", "Juno, İzmir'e uçuşlara bak"], [AGENT, "Cuma 08:30 ve 19:15'te uçuş var."], ["Can", "dönüş uçuşlarını da listeler misin?"]),
  skip("Turkish", ["Can", "yeni eve taşındık sonunda"], ["Elif", "hayırlı olsun, çok sevindim"]),

  speak("Hindi", ["Priya", "Juno, कल का मौसम बताओ"], [AGENT, "कल दिल्ली में बारिश होगी।"], ["Amit", "जयपुर का भी बता दो"]),
  skip("Hindi", ["Amit", "मैं आज देर से घर आऊँगा"], ["Priya", "ठीक है, खाना फ्रिज में रख दूँगी"]),

  speak("Japanese", ["ゆき", "Juno、京都のおすすめの宿を教えて"], [AGENT, "駅の近くの「さくら旅館」が人気です。"], ["けん", "もう少し安いところも探して"]),
  skip("Japanese", ["ゆき", "Juno、明日の天気は？"], [AGENT, "晴れの予報です。"], ["けん", "昨日やっと新しい自転車を買ったよ"], ["あや", "いいね、何色にしたの？"]),

  speak("Chinese", ["小李", "Juno，把会议纪要整理一下"], [AGENT, "已整理：下周三上线，周五复盘。"], ["王芳", "再翻译成英文发出来"]),
  skip("Chinese", ["王芳", "今天地铁太挤了"], ["小李", "是啊，我差点没挤上去"]),
];
