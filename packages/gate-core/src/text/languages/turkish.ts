import { endings, type Lexicon } from "../lexicon-shape.ts";

export const turkish: Lexicon = {
  stopWords: `ben sen o biz siz onlar beni bana seni sana onu ona bize benim senin onun bizim
    bu şu bunu şunu bir ve veya ama fakat çünkü ki de da ile için gibi kadar sonra önce mi mu
    misin musun değil yok var evet hayır çok daha en hiç her hep şey şimdi bugün yarın dün
    akşam sabah burada orada zaten yine artık bile sadece tamam iyi oldu olur olacak lazım ya
    yani`,
  greetings: "merhaba selam günaydın teşekkürler sağol sevgili pardon geceler akşamlar",
  fillers: "iyi evet hayır peki tamam ya ama çok şey",
  joiners: "ve veya",
  titles: "sayın",
  honorifics: "bey hanım abi abla hocam amca teyze",
  callOpeners: `sen siz ben bana bize lütfen söyle bak gel yardım hatırlat bul göster ekle
    çevir anlat yaz aç ne kim nerede nasıl neden kaç hangi`,
  secondPerson: "sen seni sana senin siz size misin musun lütfen",
  predicates: "dedi diyor zaten yine de da ile için gibi",
  kin: `anne annecim baba babacım anneanne babaanne dede oğlum kızım canım aşkım
    hayatım çocuklar`,
  questionWords: "ne kim nerede nereye nasıl neden niye kaç hangi",
  reportVerb: /^\p{L}{2,}(?:[dt][iu]|m[iu]s|yor|[ae]c[ae]k)$/u,
  callForms: endings([/(?<=[a-z])$/u, "cim cum cigim cugum"]),
  mentionForms: endings(
    [/(?<=[aeiou])$/u, "ya ye yi yu nin nun dan den yla yle"],
    [/(?<=[a-z])$/u, "in un dan den la le"],
  ),
  phrases: {
    questions: "mi|mu|misin|musun|miyim|mıydı|midir|nedir|nerede|ne zaman|kaçta|nasıl",
    pleas: "lütfen|rica etsem|lazım",
    replyRequests: "bana gönder|gönderin|bana söyle|söyleyin|bana yaz|onaylayın|seçin",
    roomCalls: "bilen var|gören var|kimse|herkes|arkadaşlar|millet",
    thanks: "teşekkürler|teşekkür ederim|sağ ol|sağol",
    assent: "tamam|harika|anladım|süper",
    softeners: "lütfen|çok",
    neverMind: "boş ver|boşver|buldum",
    noIdea: "bilmiyorum|fikrim yok",
    answerOpeners: "evet|hayır|bence|galiba",
    askWhen: "ne zaman|kaçta",
    tellWhen: "bugün|yarın",
    beQuiet: "sessiz ol|sus",
    talkAgain: "konuşabilirsin",
    hours: "saat",
    minutes: "dakika",
    half: "yarım",
    numbers: "bir iki üç dört beş altı yedi sekiz dokuz on",
  },
  orders: {
    yes: "evet|tabii|olur|yap|onaylıyorum",
    no: "hayır|olmaz|yapma",
    stop: "dur|durdur|iptal|iptal et",
    status: "durum|durum ne|nasıl gidiyor|bitti mi",
    undo: "geri al",
    showChanges: "diff|ne değiştirdin|neyi değiştirdin|ne değişti|değişiklikleri göster",
    runTests: "testleri çalıştır|testleri koş",
    pullRequest: "pr|pull request",
    merge: "birleştir|merge|merge et",
    discard: "çöpe at|vazgeç",
    carryOn: "devam|devam et|tekrar dene|çalışmıyor|hâlâ çalışmıyor",
    work: "işi|görevi",
    helper: "router|router'ı|yönlendiriciyi",
    use: "kullan|etkinleştir",
    avoid: "kapat|kullanma",
    leadIns: "teşekkürler|harika|tamam|şimdi|ve|sonra|lütfen",
    padding: `bunu|onu|bir|hepsini|değişiklikleri|değişikliklerini|dalı|göster|bana|aç|
      oluştur|burada`,
  },
};
