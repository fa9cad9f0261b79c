// The few phrases that the manual promises, in its languages. They are model-written.
// Whatever else needs words to be understood is the reader's: teach it with data.

export const COMMON_PHRASES = {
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
  /** These end an exchange, where nothing else is said. */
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
    good to know|that helps|that's all|alright|تمام|حسنا|طيب|ممتاز|好的|好|收到|明白了|top|oké|
    d'accord|parfait|génial|ça marche|compris|alles klar|prima|perfekt|klasse|gut|
    verstanden|ठीक है|अच्छा|बढ़िया|theek hai|accha|sip|siap|mantap|baik|va bene|perfetto|
    ottimo|了解|了解です|わかった|わかりました|알겠어|알겠습니다|좋아|dobra|dobrze|jasne|świetnie|rozumiem|beleza|
    perfeito|ótimo|entendi|ок|понятно|отлично|хорошо|vale|genial|perfecto|entendido|
    listo|tamam|harika|anladım|süper|добре|зрозуміло|чудово|гаразд`,
  /** These add nothing to a set phrase. */
  softeners: `oh|ah|so much|very much|a lot|many|again|for that|for your help|for the help|mate|
    all|everyone|guys|actually|please|sorry|now|من فضلك|لو سمحت|يا|alsjeblieft|
    s'il te plaît|stp|sehr|bitte|mal|doch|jetzt|euch|ach|बहुत|जी|कृपया|ya|dong|tolong|
    per favore|proszę|пожалуйста|por favor|lütfen|çok|будь ласка`,
} as const;
