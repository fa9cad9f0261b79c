import { describe, expect, it } from "vitest";
import { addressOf } from "./address.ts";
import { awaitsAnswer, callsRoom } from "./asking.ts";
import { intentOf } from "./intents.ts";
import { languageOf } from "./language.ts";
import { closingOf } from "./phrases.ts";
import { fold, splitWords } from "./words.ts";

// A name, then: a call, a mention, thanks, a call of the room, "undo", "run the tests", a polite warning.
const LANGUAGES = {
  English:
    "Juno|come on Juno|I asked Juno yesterday|thanks a lot|has anyone seen it|undo that|run the tests|Please don't eat it.",
  Spanish:
    "Juno|oye Juno pon la alarma|se lo dije a Juno|muchas gracias|alguien lo vio|deshaz los cambios|ejecuta las pruebas|Por favor, no lo comas.",
  Portuguese:
    "Juno|oi Juno me ajuda|eu falei com Juno ontem|muito obrigada|alguém viu|desfaz isso|roda os testes|Por favor, não coma.",
  French:
    "Juno|Juno tu peux m'aider|j'ai parlé à Juno hier|merci beaucoup|quelqu'un l'a vu|annule tes modifications|lance les tests|Ne le mange pas, s'il te plaît.",
  German:
    "Juno|Juno stell einen Wecker|Juno hat das schon gemacht|vielen Dank|hat das jemand gesehen|mach das rückgängig|führe die Tests aus|Bitte nicht essen.",
  Italian:
    "Juno|Juno metti la sveglia|ne ho parlato con Juno|grazie mille|qualcuno l'ha visto|annulla le modifiche|esegui i test|Per favore, non mangiarlo.",
  Dutch:
    "Juno|Juno zet een wekker|ik heb het aan Juno gevraagd|dank je wel|heeft iemand het gezien|maak dat ongedaan|draai de tests|Niet opeten, alsjeblieft.",
  Russian:
    "Саша|Саш, поставь будильник|я спросил у Саши|большое спасибо|кто-нибудь видел|откати это|запусти тесты|Пожалуйста, не ешьте его.",
  Ukrainian:
    "Тарас|Тарасе, нагадай мені|я говорив із Тарасом|дуже дякую|хтось бачив|скасуй зміни|запусти тести|Будь ласка, не їжте його.",
  Polish:
    "Marek|Marku, ustaw budzik|to jest od Marka|wielkie dzięki|czy ktoś to widział|cofnij zmiany|uruchom testy|Proszę tego nie jeść.",
  Turkish:
    "Juno|Junocum bana yardım et|bunu Juno'ya sordum|çok teşekkürler|gören var mı|bunu geri al|testleri çalıştır|Lütfen yemeyin.",
  Arabic:
    "جونو|ساعدني يا جونو|تكلمت مع جونو أمس|شكراً جزيلاً|هل رآه أحد|تراجع عن التغييرات|شغّل الاختبارات|من فضلك لا تأكله.",
  Hindi:
    "जूनो|जूनो जी ज़रा बताओ|जूनो ने कल किया था|बहुत धन्यवाद|किसी ने देखा|बदलाव वापस लो|टेस्ट चलाओ|कृपया इसे न खाएँ।",
  Indonesian:
    "Juno|Kak Juno tolong bantu|aku sudah tanya Juno kemarin|terima kasih|ada yang lihat|urungkan perubahan|jalankan tesnya|Tolong jangan dimakan.",
  Chinese:
    "小兰|小兰你帮我看看|我昨天问小兰了|谢谢你|有人看到吗|撤销你的修改|跑一下测试|请不要吃。",
  Japanese:
    "ジュノ|ねえジュノちゃん、天気は|昨日ジュノに聞いた|ありがとうございます|誰か見た|変更を元に戻して|テストを実行して|食べないでください。",
  Korean:
    "주노|주노야 알람 맞춰줘|어제 주노가 했어|감사합니다|아는 사람 있어|그거 되돌려 줘|테스트 돌려 줘|드시지 마세요.",
};

const roleOf = (name, text) => addressOf(text, [{ id: "a", names: [name] }]).get("a");
const kindOf = (text) => languageOf(splitWords(fold(text))).kind;

describe.each(Object.entries(LANGUAGES))("in %s", (_, sentences) => {
  const [name, call, mention, thanks, forRoom, undo, runTests, warning] = sentences.split("|");

  it("tells a call from a mention", () => {
    expect([roleOf(name, call), roleOf(name, mention)]).toEqual(["called", "mentioned"]);
  });

  it("knows the language, thanks and a call of the room", () => {
    expect(kindOf(mention)).toBe("known");
    expect(closingOf(thanks, [name])).toBe("thanks");
    expect(callsRoom(fold(forRoom))).toBe(true);
  });

  it("reads the router's orders", () => {
    expect([undo, runTests, mention].map((text) => intentOf(text))).toEqual([
      "undo",
      "runTests",
      undefined,
    ]);
  });

  it("does not take a polite warning for a question", () => {
    expect(awaitsAnswer(fold(warning))).toBe(false);
  });
});

describe("names", () => {
  it.each([
    ["Κώστας", "Κώστα, τι ώρα είναι;", "called"],
    ["Κώστας", "το είπα στον Κώστα", "mentioned"],
    ["Seán", "go raibh maith agat a Sheáin", "called"],
    ["Petr", "Petře, prosím pomoz", "called"],
    ["Олена", "Дякую, Олено Петрівно.", "called"],
    ["Jan", "Jane, are you there?", undefined],
    ["Mark", "the marka is not in the list", undefined],
    ["Juno", "Juno ist der Pilz essbar?", "unclear"],
  ])("%s in %j is %s", (name, text, role) => {
    expect(roleOf(name, text)).toBe(role);
  });
});

it.each([
  "ነገ እንገናኛለን",
  "ხვალ შევხვდებით",
  "ертең кездесеміз қымбаттым",
  "jeg kører nu",
  "tutaonana kesho asubuhi",
  "ngày mai gặp nhé",
])("does not claim to know the language of %j", (text) => expect(kindOf(text)).not.toBe("known"));
