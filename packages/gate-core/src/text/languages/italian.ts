import type { Lexicon } from "../lexicon-shape.ts";

export const italian: Lexicon = {
  stopWords: `il lo la i gli le l un uno una di del della dei delle a al alla alle ai da dal
    in nel nella con su sul per tra e o ma che se non io tu lui lei noi voi mi ti si ci c ne me
    te mio mia miei mie tuo tua suo sua è sono sei era ho hai ha hanno abbiamo vado va fa può
    posso voglio questo questa quello molto più già anche qui sì no oggi domani ieri ora
    stasera tutto tutti niente bene come quando dove perché poi allora`,
  greetings: `ciao grazie buongiorno buonasera buonanotte ehi salve caro cara scusa scusami
    bravo brava auguri`,
  fillers: "sì no allora e ma ah oh mille senti dai",
  joiners: "e o",
  titles: "signor signora professor prof dottor presidente zio zia",
  callOpeners: `tu io puoi potresti sai hai sei vuoi dimmi dammi metti cerca trova ricordami
    aiutami mostra manda traduci spiega aggiungi vieni fai senti che cosa chi quando dove come
    quanto quale qual perché ma per`,
  secondPerson: "tu ti te tuo tua tuoi tue sei hai puoi vuoi sai fai devi dai stai",
  predicates: "è era ha aveva dice disse fa sa può deve va sta vuole sarà si ci",
  objectMarks: `a ad di da con per su in che come secondo il la del al è era governo anche se`,
  kin: "mamma papà babbo nonna nonno amore tesoro ragazzi",
  questionWords: `chi quando dove quanto quanta quanti quale qual perché cosa come puoi potresti
    sai`,
  reportVerb: /^\p{L}{3,}(?:ato|uto|ito|ava|eva|isce)$/u,
  phrases: {
    pleas: "per favore|per piacere|ho bisogno|mi serve|puoi|potresti",
    replyRequests: "dimmi|ditemi|mi dica|mandami|inviami|confermami|scegli",
    roomCalls: "qualcuno|tutti|ragazzi|chi sa|chi può",
    thanks: "grazie|grazie mille",
    assent: "va bene|perfetto|ottimo",
    softeners: "per favore",
    neverMind: "lascia stare|non importa|fa niente|trovato",
    noIdea: "non lo so|non so|boh|nessuna idea",
    answerOpeners: "certo|credo|prova",
    askWhen: "quando|che ora|quanto",
    tellWhen: "oggi|domani|stasera|alle",
    askWhere: "dove",
    tellWhere: "nel|nella|sul|sotto",
    beQuiet: "stai zitto|stai zitta|silenzio",
    talkAgain: "puoi parlare",
    hours: "ore|ora",
    minutes: "minuti",
    half: "mezz'",
    numbers: "uno due tre quattro cinque sei sette otto nove dieci",
    durationFillers: "per|un'",
  },
  orders: {
    yes: "sì|certo|vai|fallo|procedi|approvato",
    no: "no|no grazie|meglio di no",
    stop: "fermati|ferma|basta|annulla|interrompi",
    status: "stato|come va|a che punto sei|hai finito",
    undo: "ripristina|torna indietro|annulla le modifiche|annulla le tue modifiche",
    showChanges: `diff|cosa hai cambiato|cosa hai modificato|cosa è cambiato|
      mostrami le modifiche`,
    runTests: "esegui i test|lancia i test|fai girare i test",
    pullRequest: "pr|pull request",
    merge: "unisci|merge|mergia",
    discard: "scarta|butta via",
    carryOn: "continua|vai avanti|riprova|non funziona|non funziona ancora|fallisce ancora",
    work: "lavoro|compito|job",
    helper: "router|agente di codice",
    use: "usa|attiva|accendi",
    avoid: "disattiva|spegni|senza|non usare",
    leadIns: "grazie|ottimo|bene|perfetto|ok|ora|adesso|e|poi|per favore|puoi",
    padding: "il|lo|la|le|l|un|una|tue|tutto|modifiche|branch|mostrami|apri|crea|fai|del|qui",
  },
};
