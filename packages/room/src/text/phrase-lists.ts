// The few phrases that the manual promises, in its languages. They are model-written.
// Whatever else needs words to be understood is the reader's: teach it with data.

export const PHRASES = {
  /** These withdraw a question, where nothing else is said. */
  neverMind: `never mind|nevermind|nvm|nm|forget it|ignore that|ignore me|scratch that|found it|
    found them|got it|figured it out|worked it out|sorted|solved it|fixed it|لا يهم|خلاص|
    انس الأمر|算了|没事了|找到了|laat maar|al gevonden|laisse tomber|laissez tomber|c'est bon|
    j'ai trouvé|oublie|egal|schon gut|hat sich erledigt|erledigt|vergiss es|vergesst es|
    hab's gefunden|habs gefunden|gefunden|άστο|δεν πειράζει|לא משנה|रहने दो|rehne do|
    nggak jadi|gak jadi|lupakan|sudah ketemu|udah ketemu|lascia stare|non importa|
    fa niente|trovato|なんでもない|解決した|見つかった|됐어|찾았어|nieważne|już mam|deixa pra lá|esquece|
    já achei|achei|неважно|уже не надо|забудь|нашёл|нашла|no importa|olvídalo|déjalo|
    da igual|ya lo encontré|ya está|strunt samma|glöm det|ช่างมัน|boş ver|boşver|buldum|
    неважливо|вже не треба`,
  /** A reply with one of these answers no question. */
  noIdea: `no idea|no clue|not a clue|dunno|idk|don't know|dont know|do not know|not sure|
    beats me|can't help|cant help|can't remember|don't remember|good question|
    wondering too|wondering the same|same question|like to know too|لا أعرف|لا أدري|
    ما بعرف|مش عارف|不知道|不清楚|nevím|geen idee|weet ik niet|en tiedä|aucune idée|
    je ne sais pas|je sais pas|sais pas|chais pas|keine ahnung|weiß nicht|weiß ich nicht|
    weiß ich auch nicht|kein plan|gute frage|δεν ξέρω|אין לי מושג|לא יודע|לא יודעת|
    पता नहीं|pata nahi|tidak tahu|nggak tahu|gak tau|kurang tahu|níl a fhios agam|
    non lo so|non so|boh|nessuna idea|わからない|わからん|分からない|知らない|わかりません|몰라|모르겠어|모르겠어요|
    nie wiem|nie mam pojęcia|não sei|sei lá|não faço ideia|не знаю|без понятия|хз|
    ni idea|no sé|no lo sé|no tengo idea|ingen aning|vet inte|ไม่รู้|bilmiyorum|
    fikrim yok|гадки не маю`,
  /** The spoken forms of `snooze`. */
  beQuiet: `be quiet|keep quiet|stay quiet|go quiet|quiet|shush|hush|shut up|be silent|snooze|
    stop talking|stay out of it|اسكت|اصمت|安静|别说话|wees stil|tais-toi|tais toi|silence|
    chut|sei still|sei ruhig|sei leise|ruhe|sei mal still|sei mal ruhig|sei bitte still|
    sei bitte ruhig|चुप रहो|chup raho|diam|diam dulu|stai zitto|stai zitta|silenzio|
    静かにして|黙ってて|조용히 해|조용히 해줘|bądź cicho|cicho|fica quieto|fica quieta|fique quieto|
    fique quieta|silêncio|помолчи|замолчи|тихо|cállate|silencio|no hables|sessiz ol|sus|
    помовч|замовкни`,
  talkAgain: `you can talk again|you can speak again|you may talk again|you may speak again|
    unsnooze|stop being quiet|يمكنك التحدث|可以说话了|je mag weer praten|tu peux reparler|
    tu peux parler|du darfst wieder reden|du kannst wieder reden|अब बोल सकते हो|
    boleh bicara lagi|puoi parlare|もう話していいよ|이제 말해도 돼|możesz już mówić|pode falar|
    можешь говорить|ya puedes hablar|konuşabilirsin|можеш говорити`,
  hours: `hours|hour|hrs|hr|h|ساعات|ساعة|小时|uur|heures|heure|stunden|stunde|std|घंटे|घंटा|jam|
    ore|ora|時間|시간|godzin|godziny|godzinę|часов|часа|час|horas|hora|saat|годин|години|
    годину`,
  minutes: `minutes|minute|mins|min|m|دقائق|دقيقة|分钟|minuten|मिनट|menit|minuti|分|분|minut|minuty|
    минуты|минут|minutos|dakika|хвилин|хвилини`,
  half: "half|نصف|半|demi|halbe|आधा|आधे|setengah|mezz'|pół|meia|полчаса|media|yarım|півгодини",
  durationFillers: `for|a|an|the next|a while|a bit|can you|could you|hey|لمدة|个|请|een|voor|pendant|pour|
    une|für|eine|lang|के लिए|selama|per|un'|ください|동안|przez|uma|на|por|durante|una|un rato`,
  /** What a room calls its agents together. */
  agents: `bot|bots|agent|agents|assistant|assistants|ais|assistenten|kis|бот|боты|ботов|
    asistentes`,
} as const;

/** One to ten, a language to an entry. */
export const NUMBERS = [
  "one two three four five six seven eight nine ten",
  "一 两 三 四 五 六 七 八 九 十",
  "één twee drie vier vijf zes zeven acht negen tien",
  "un deux trois quatre cinq six sept huit neuf dix",
  "eins zwei drei vier fünf sechs sieben acht neun zehn",
  "एक दो तीन चार पाँच छह सात आठ नौ दस",
  "satu dua tiga empat lima enam tujuh delapan sembilan sepuluh",
  "uno due tre quattro cinque sei sette otto nove dieci",
  "jedną dwie trzy cztery pięć sześć siedem osiem dziewięć dziesięć",
  "um duas três quatro cinco seis sete oito nove dez",
  "один два три четыре пять шесть семь восемь девять десять",
  "uno dos tres cuatro cinco seis siete ocho nueve diez",
  "bir iki üç dört beş altı yedi sekiz dokuz on",
  "одну дві три чотири п'ять шість сім вісім дев'ять десять",
];
