// The few phrases that the manual promises, in its languages. They are model-written.
// Whatever else needs words to be understood is the reader's: teach it with data.

export const PHRASES = {
  /** A name right after one of these is being greeted or thanked. */
  greetings: `hey|heya|hi|hiya|hello|yo|oi|dear|morning|evening|afternoon|night|goodnight|bye|
    goodbye|welcome|thanks|thank|thx|ty|tnx|thanx|cheers|sorry|please|pls|plz|cc|ping|
    congrats|congratulations|مرحبا|شكرا|أهلا|السلام|عليكم|سلام|الخير|عزيزي|عزيزتي|嗨|嘿|喂|
    哈喽|你好|您好|谢谢|謝謝|谢谢你|謝謝你|多谢|多謝|早上好|早安|晚安|请问|請問|再见|再見|ahoj|čau|díky|děkuji|hoi|hallo|hé|
    bedankt|dankjewel|dank|doei|lieve|beste|goedemorgen|goedenavond|welterusten|hei|moi|
    terve|kiitos|kiitti|huomenta|rakas|kuule|salut|bonjour|bonsoir|coucou|merci|cher|
    chère|pardon|nuit|moin|servus|huhu|danke|dankeschön|tschüss|liebe|lieber|nacht|abend|
    γεια|καλημέρα|καλησπέρα|ευχαριστώ|שלום|תודה|नमस्ते|नमस्कार|धन्यवाद|शुक्रिया|सुप्रभात|
    namaste|shukriya|halo|hai|makasih|terima|kasih|pagi|siang|sore|malam|maaf|permisi|
    haigh|slán|buíochas|comhghairdeas|fáilte|ciao|grazie|buongiorno|buonasera|buonanotte|
    ehi|salve|caro|cara|scusa|scusami|bravo|brava|auguri|ねえ|ねぇ|おはよう|こんにちは|こんばんは|ありがとう|
    おやすみ|ごめん|안녕|안녕하세요|고마워|고마워요|감사합니다|미안|잘자|cześć|hej|siema|witaj|dzięki|dziękuję|drogi|
    droga|przepraszam|dobry|dobranoc|olá|ei|obrigado|obrigada|valeu|tchau|querido|
    querida|desculpa|dia|tarde|noite|привет|здравствуй|здравствуйте|эй|спасибо|благодарю|
    пока|дорогой|дорогая|уважаемый|уважаемая|извини|прости|утро|день|вечер|ночи|hola|
    gracias|oye|adiós|perdona|perdón|noches|tardes|tack|สวัสดี|merhaba|selam|günaydın|
    teşekkürler|sağol|sevgili|geceler|akşamlar|привіт|дякую|дякуємо|вітаю|гей|бувай|
    любий|люба|шановний|шановна|вибач|вибачте|ранку|вечір|ласка`,
  /** These may follow a name that is called. */
  honorifics: `先生|女士|小姐|老师|老師|同学|同學|医生|醫生|经理|經理|主任|主席|议员|議員|哥|姐|啊|呀|जी|भाई|भैया|दीदी|ji|bhai|bhaiya|
    didi|san|chan|kun|sama|さん|ちゃん|くん|君|さま|様|님|씨|선생님|언니|오빠|누나|형|bey|hanım|abi|abla|hocam|
    amca|teyze`,
  /** Between two names. */
  joiners: `and|or|و|أو|和|跟|与|與|a|nebo|en|of|ja|tai|et|ou|und|oder|και|और|aur|dan|atau|agus|e|o|
    と|와|과|랑|이랑|하고|i|lub|и|или|y|och|ve|veya|і|й|та|або`,
  /** These end an exchange, or withdraw a question, where nothing else is said. */
  thanks: `thanks|thank you|thank u|thankyou|thx|thanx|tnx|ty|tysm|cheers|much appreciated|
    appreciate it|شكرا|شكرا جزيلا|شكرا لك|مشكور|تسلم|谢谢|謝謝|谢谢你|多谢|感谢|谢啦|díky|děkuji|
    bedankt|dank je|dankjewel|dank je wel|kiitos|kiitti|merci|merci beaucoup|merci bien|
    danke|dankeschön|danke schön|vielen dank|besten dank|dank dir|danke dir|ευχαριστώ|
    תודה|תודה רבה|धन्यवाद|शुक्रिया|shukriya|dhanyavad|terima kasih|makasih|
    terima kasih banyak|trims|go raibh maith agat|grma|grazie|grazie mille|ありがとう|
    ありがとうございます|ありがとうございました|ありがと|どうも|고마워|고마워요|감사합니다|고맙습니다|dzięki|dziękuję|wielkie dzięki|
    dziękuję bardzo|obrigado|obrigada|muito obrigado|muito obrigada|valeu|спасибо|
    большое спасибо|благодарю|спс|gracias|muchas gracias|mil gracias|tack|tack så mycket|
    ขอบคุณ|ขอบคุณครับ|ขอบคุณค่ะ|teşekkürler|teşekkür ederim|sağ ol|sağol|дякую|
    дуже дякую|спасибі`,
  assent: `ok|okay|great|perfect|cool|nice|awesome|lovely|brilliant|super|got it|noted|
    good to know|that helps|that's all|alright|تمام|حسنا|طيب|ممتاز|好的|收到|明白了|top|oké|
    d'accord|parfait|génial|ça marche|compris|alles klar|prima|perfekt|klasse|gut|
    verstanden|ठीक है|अच्छा|बढ़िया|theek hai|accha|sip|siap|mantap|baik|va bene|perfetto|
    ottimo|了解|了解です|わかった|わかりました|알겠어|알겠습니다|좋아|dobra|dobrze|jasne|świetnie|rozumiem|beleza|
    perfeito|ótimo|entendi|ок|понятно|отлично|хорошо|vale|genial|perfecto|entendido|
    listo|tamam|harika|anladım|süper|добре|зрозуміло|чудово|гаразд`,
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
  /** These add nothing to a set phrase. */
  softeners: `oh|ah|so much|very much|a lot|many|again|for that|for your help|for the help|mate|
    all|everyone|guys|actually|please|sorry|now|من فضلك|لو سمحت|يا|alsjeblieft|
    s'il te plaît|stp|sehr|bitte|mal|doch|jetzt|euch|ach|बहुत|जी|कृपया|ya|dong|tolong|
    per favore|proszę|пожалуйста|por favor|lütfen|çok|будь ласка`,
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
