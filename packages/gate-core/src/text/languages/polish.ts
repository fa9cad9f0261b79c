import { endings, type Lexicon } from "../lexicon-shape.ts";

export const polish: Lexicon = {
  stopWords: `ja ty on ona ono my wy oni mnie mi cię ci go jej mu nas nam się mój moja moje
    twój nasz i a ale albo lub czy że żeby jeśli jak tak nie w we na z ze do od po za o u dla
    bez przy to ten ta te tego tam tu już jeszcze też tylko no jest są jestem był była było
    będzie mam masz ma trzeba można mogę chcę bardzo wszystko dziś dzisiaj jutro wczoraj teraz
    potem kiedy gdzie bo co coś`,
  greetings: "cześć hej siema witaj dzięki dziękuję drogi droga przepraszam dobry dobranoc",
  fillers: "dzień tak nie no a i ale oj słuchaj bardzo wielkie ci",
  joiners: "i lub",
  titles: "panie pani pan ciociu wujku",
  callOpeners: `ty ja proszę możesz wiesz masz jesteś pomóż powiedz znajdź przypomnij pokaż
    ustaw włącz dodaj przetłumacz zrób napisz sprawdź daj chodź co kto kiedy gdzie jak dlaczego
    ile jaki jaka jakie czy`,
  secondPerson: "ty cię ciebie ci tobie twój twoja twoje jesteś masz możesz proszę",
  predicates: "jest był była będzie ma mówi wie już też znowu zawsze",
  objectMarks: "u do z ze od dla bez o za na jak niż że to",
  kin: "mamo mamusiu tato tatusiu babciu dziadku synku córeczko kochanie skarbie dzieci",
  questionWords: `kto co kiedy gdzie dokąd skąd jak dlaczego czemu ile jaki jaka jakie który
    która czy`,
  reportVerb: /^\p{L}{2,}(?:[aiy]la?|uje)$/u,
  callForms: endings(
    [/(?<=[cnsz]i)a$/u, "u"],
    [/(?<=^.l)a$/u, "u"],
    [/(?<=[a-z])a$/u, "o"],
    [/ek$/u, "ku"],
    [/el$/u, "le"],
    [/(?<=[a-z]r)$/u, "ze"],
    [/t$/u, "cie"],
    [/(?<=[bfmnpsw])$/u, "ie"],
    [/(?<=[cghjkz])$/u, "u"],
  ),
  mentionForms: endings(
    [/(?<=[a-z])a$/u, "y i e ie"],
    [/ek$/u, "ka kowi kiem"],
    [/(?<=[b-df-hj-np-tw-z])$/u, "a owi em"],
  ),
  phrases: {
    pleas: "proszę|poproszę|możesz|potrzebuję",
    replyRequests: "wyślij mi|prześlij|powiedz mi|podaj|napisz mi|potwierdź|wybierz",
    roomCalls: "ktoś|ktokolwiek|kto wie|kto może|wszyscy|ludzie",
    thanks: "dzięki|dziękuję|wielkie dzięki|dziękuję bardzo",
    assent: "dobra|dobrze|jasne|świetnie|rozumiem",
    softeners: "proszę",
    neverMind: "nieważne|już mam",
    noIdea: "nie wiem|nie mam pojęcia",
    answerOpeners: "tak|chyba|spróbuj",
    askWhen: "kiedy|o której|ile",
    tellWhen: "dzisiaj|dziś|jutro",
    beQuiet: "bądź cicho|cicho",
    talkAgain: "możesz już mówić",
    hours: "godzin|godziny|godzinę",
    minutes: "minut|minuty",
    half: "pół",
    numbers: "jedną dwie trzy cztery pięć sześć siedem osiem dziewięć dziesięć",
    durationFillers: "przez",
  },
  orders: {
    yes: "tak|jasne|dawaj|zrób to|zatwierdzam",
    no: "nie|nie dzięki|lepiej nie",
    stop: "stop|przestań|zatrzymaj|anuluj|przerwij",
    status: "status|jak idzie|jak ci idzie|skończyłeś",
    undo: "cofnij|wycofaj",
    showChanges: "diff|co zmieniłeś|co się zmieniło|pokaż zmiany|pokaż mi zmiany",
    runTests: "uruchom testy|odpal testy|puść testy",
    pullRequest: "pr|pull request",
    merge: "scal|zmerguj|merguj",
    discard: "odrzuć|wyrzuć|porzuć",
    carryOn: "kontynuuj|dalej|spróbuj ponownie|spróbuj jeszcze raz|nie działa|nadal nie działa",
    work: "zadanie|pracę",
    helper: "router|routera",
    use: "użyj|używaj|włącz",
    avoid: "wyłącz|bez|nie używaj",
    leadIns: "dzięki|super|dobrze|ok|teraz|i|a|potem|proszę",
    padding: "to|te|wszystko|swoje|zmiany|gałąź|pokaż|mi|otwórz|utwórz|zrób|tutaj",
  },
};
