import type { Language } from "@openclaw-gates/gate-core/internal";

/** The spoken forms of `snooze` in one language. The lists have "|" between their phrases. */
export interface QuietWords {
  readonly beQuiet: string;
  readonly talkAgain: string;
  readonly hours: string;
  readonly minutes: string;
  readonly half: string;
  readonly durationFillers: string;
  /** One to ten. */
  readonly numbers?: string;
  /** The answers. The command that ends the quiet follows the first. */
  readonly willBeQuiet: string;
  readonly willTalk: string;
}

/** They are model-written. */
export const QUIET_WORDS: Readonly<Record<Language, QuietWords>> = {
  en: {
    beQuiet:
      "be quiet|keep quiet|stay quiet|go quiet|quiet|shush|hush|shut up|be silent|snooze|silence|stop talking|stay out of it",
    talkAgain:
      "you can talk again|you can speak again|you may talk again|you may speak again|unsnooze|stop being quiet",
    hours: "hours|hour|hrs|hr|h",
    minutes: "minutes|minute|mins|min|m",
    half: "half",
    durationFillers: "for|a|an|the next|a while|a bit|can you|could you|hey",
    numbers: "one two three four five six seven eight nine ten",
    willBeQuiet: "I will keep quiet here for {time}, unless somebody calls me. To end it sooner:",
    willTalk: "I will join in again.",
  },
  es: {
    beQuiet: "cállate|silencio|no hables",
    talkAgain: "ya puedes hablar",
    hours: "horas|hora",
    minutes: "minutos",
    half: "media",
    durationFillers: "por|durante|una|un rato",
    numbers: "uno dos tres cuatro cinco seis siete ocho nueve diez",
    willBeQuiet:
      "Guardaré silencio durante {time}, salvo que alguien me llame. Para terminar antes:",
    willTalk: "Vuelvo a participar.",
  },
  pt: {
    beQuiet: "fica quieto|fica quieta|fique quieto|fique quieta|silêncio",
    talkAgain: "pode falar",
    hours: "horas|hora",
    minutes: "minutos",
    half: "meia",
    durationFillers: "por|durante|uma",
    numbers: "um duas três quatro cinco seis sete oito nove dez",
    willBeQuiet:
      "Vou ficar em silêncio por {time}, a menos que alguém me chame. Para terminar antes:",
    willTalk: "Volto a participar.",
  },
  fr: {
    beQuiet: "tais-toi|tais toi|silence|chut",
    talkAgain: "tu peux reparler|tu peux parler",
    hours: "heures|heure",
    minutes: "minutes|minute",
    half: "demi",
    durationFillers: "pendant|pour|une",
    numbers: "un deux trois quatre cinq six sept huit neuf dix",
    willBeQuiet: "Je me tais pendant {time}, sauf si quelqu’un m’appelle. Pour arrêter plus tôt :",
    willTalk: "Je reprends la parole.",
  },
  de: {
    beQuiet: "sei still|sei ruhig|sei leise|ruhe",
    talkAgain: "du darfst wieder reden|du kannst wieder reden",
    hours: "stunden|stunde|std",
    minutes: "minuten|minute",
    half: "halbe",
    durationFillers: "für|eine|lang",
    numbers: "eins zwei drei vier fünf sechs sieben acht neun zehn",
    willBeQuiet: "Ich bin {time} lang still, außer jemand spricht mich an. Früher beenden:",
    willTalk: "Ich rede wieder mit.",
  },
  it: {
    beQuiet: "stai zitto|stai zitta|silenzio",
    talkAgain: "puoi parlare",
    hours: "ore|ora",
    minutes: "minuti",
    half: "mezz'",
    durationFillers: "per|un'",
    numbers: "uno due tre quattro cinque sei sette otto nove dieci",
    willBeQuiet:
      "Resto in silenzio per {time}, a meno che qualcuno non mi chiami. Per finire prima:",
    willTalk: "Torno a partecipare.",
  },
  nl: {
    beQuiet: "wees stil",
    talkAgain: "je mag weer praten",
    hours: "uur",
    minutes: "minuten",
    half: "half",
    durationFillers: "een|voor",
    numbers: "één twee drie vier vijf zes zeven acht negen tien",
    willBeQuiet: "Ik blijf {time} stil, tenzij iemand me roept. Eerder stoppen:",
    willTalk: "Ik praat weer mee.",
  },
  ru: {
    beQuiet: "помолчи|замолчи|тихо",
    talkAgain: "можешь говорить",
    hours: "часов|часа|час",
    minutes: "минуты|минут",
    half: "полчаса",
    durationFillers: "на",
    numbers: "один два три четыре пять шесть семь восемь девять десять",
    willBeQuiet: "Помолчу, если меня не позовут. Пауза: {time}. Закончить раньше:",
    willTalk: "Снова участвую в разговоре.",
  },
  uk: {
    beQuiet: "помовч|замовкни|тихо",
    talkAgain: "можеш говорити",
    hours: "годин|години|годину",
    minutes: "хвилин|хвилини",
    half: "півгодини",
    durationFillers: "на",
    numbers: "одну дві три чотири п'ять шість сім вісім дев'ять десять",
    willBeQuiet: "Помовчу, якщо мене не покличуть. Пауза: {time}. Завершити раніше:",
    willTalk: "Знову беру участь у розмові.",
  },
  pl: {
    beQuiet: "bądź cicho|cicho",
    talkAgain: "możesz już mówić",
    hours: "godzin|godziny|godzinę",
    minutes: "minut|minuty",
    half: "pół",
    durationFillers: "przez",
    numbers: "jedną dwie trzy cztery pięć sześć siedem osiem dziewięć dziesięć",
    willBeQuiet: "Będę cicho, chyba że ktoś mnie zawoła. Przerwa: {time}. Aby skończyć wcześniej:",
    willTalk: "Wracam do rozmowy.",
  },
  tr: {
    beQuiet: "sessiz ol|sus",
    talkAgain: "konuşabilirsin",
    hours: "saat",
    minutes: "dakika",
    half: "yarım",
    durationFillers: "boyunca",
    numbers: "bir iki üç dört beş altı yedi sekiz dokuz on",
    willBeQuiet: "Biri bana seslenmedikçe {time} sessiz kalacağım. Daha erken bitirmek için:",
    willTalk: "Sohbete yeniden katılıyorum.",
  },
  ar: {
    beQuiet: "اسكت|اصمت",
    talkAgain: "يمكنك التحدث",
    hours: "ساعات|ساعة",
    minutes: "دقائق|دقيقة",
    half: "نصف",
    durationFillers: "لمدة",
    willBeQuiet: "سألتزم الصمت ما لم ينادني أحد. المدة: {time}. للإنهاء قبل ذلك:",
    willTalk: "سأشارك في الحديث من جديد.",
  },
  hi: {
    beQuiet: "चुप रहो|chup raho",
    talkAgain: "अब बोल सकते हो",
    hours: "घंटे|घंटा",
    minutes: "मिनट",
    half: "आधा|आधे",
    durationFillers: "के लिए",
    numbers: "एक दो तीन चार पाँच छह सात आठ नौ दस",
    willBeQuiet: "ठीक है, कोई बुलाए तभी जवाब मिलेगा। अवधि: {time}। पहले खत्म करने के लिए:",
    willTalk: "अब मैं फिर से बातचीत में शामिल हूँ।",
  },
  id: {
    beQuiet: "diam|diam dulu",
    talkAgain: "boleh bicara lagi",
    hours: "jam",
    minutes: "menit",
    half: "setengah",
    durationFillers: "selama",
    numbers: "satu dua tiga empat lima enam tujuh delapan sembilan sepuluh",
    willBeQuiet:
      "Saya akan diam selama {time}, kecuali ada yang memanggil. Untuk mengakhiri lebih awal:",
    willTalk: "Saya ikut mengobrol lagi.",
  },
  zh: {
    beQuiet: "安静|别说话",
    talkAgain: "可以说话了",
    hours: "小时",
    minutes: "分钟",
    half: "半",
    durationFillers: "个|请",
    numbers: "一 两 三 四 五 六 七 八 九 十",
    willBeQuiet: "我会安静{time}，除非有人叫我。想提前结束：",
    willTalk: "我又可以参与聊天了。",
  },
  ja: {
    beQuiet: "静かにして|黙ってて",
    talkAgain: "もう話していいよ",
    hours: "時間",
    minutes: "分",
    half: "半",
    durationFillers: "ください",
    willBeQuiet: "呼ばれない限り、{time}静かにしています。早めに終えるには：",
    willTalk: "また会話に参加します。",
  },
  ko: {
    beQuiet: "조용히 해|조용히 해줘",
    talkAgain: "이제 말해도 돼",
    hours: "시간",
    minutes: "분",
    half: "반",
    durationFillers: "동안",
    willBeQuiet: "누가 부르지 않으면 {time} 동안 조용히 있을게요. 일찍 끝내려면:",
    willTalk: "다시 대화에 참여할게요.",
  },
};
