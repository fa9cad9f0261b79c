import type { Lexicon } from "../lexicon-shape.ts";

export const german: Lexicon = {
  stopWords: `der die das den dem des ein eine einen einem einer ich du er sie es wir ihr
    mich mir dich dir uns euch ihn ihm mein meine meinen meinem dein deine sein seine unser
    unsere und oder aber dass weil wenn als ob nicht kein keine nichts ist sind bin bist war
    waren wird werden habe hab hast hat haben kann kannst muss soll will möchte gibt geht mach
    in im am an auf aus bei beim bis für mit nach ohne um von vom vor zu zum zur über auch noch
    schon nur mal doch ja nein so dann da hier jetzt heute morgen gestern gleich sehr alle
    alles etwas was man`,
  greetings: "hallo moin servus huhu danke dankeschön tschüss liebe lieber sorry nacht abend",
  fillers: `guten gute morgen ja nein also ach na und aber so gut vielen dank dir sag mal
    du übrigens`,
  joiners: "und oder",
  titles: "herr frau tante onkel",
  callOpeners: `du ihr ich wir kannst könntest würdest weißt hast bist magst bitte was wer wann
    wo wie warum welche welcher welches gibt gibts mach sag zeig zeige stell stelle setz
    schreib schick such finde erinner erinnere hilf gib komm schau guck spiel lies trag füg
    übersetz erklär ruf bestell`,
  secondPerson: "du dir dich dein deine deinen ihr euch bist hast kannst willst bitte",
  predicates: `hat hatte ist war wird kann konnte muss soll will sagt sagte meint weiß macht
    geht kommt findet gefragt gesagt schon`,
  objectMarks: `von mit für bei zu an über ohne nach auf wie als dass ob weil wenn der die das
    den dem hat ist war kann soll frag frage fragen`,
  kin: `mama mami mutti papa papi vati oma omi opa opi schatz schatzi liebling spatz
    maus süße süßer kinder`,
  questionWords: `wer wen wem wann wo woher wohin wie was warum wieso weshalb welche welcher
    welches wieviel kannst könntest hast bist weißt gibts`,
  reportVerb: /^\p{L}{2,}[bcdfghklmnprz]te$/u,
  phrases: {
    pleas: "bitte|kannst du|könntest du|würdest du|ich brauche|ich möchte",
    replyRequests: `schick mir|schicke mir|schickt mir|schicken sie mir|sag mir|sagt mir|
      sagen sie mir|nenn mir|nenne mir|gib mir|zeig mir|bestätige|bestätigen|wähle`,
    roomCalls: `jemand|irgendwer|irgendjemand|leute|ihr alle|hallo zusammen|weiß wer|wer kann|
      wer weiß|wer hat`,
    thanks: "danke|dankeschön|danke schön|vielen dank|besten dank|dank dir|danke dir",
    assent: "alles klar|prima|perfekt|klasse|gut|verstanden",
    softeners: "sehr|bitte|mal|doch|jetzt|euch|ach",
    neverMind: `egal|schon gut|hat sich erledigt|erledigt|vergiss es|vergesst es|hab's gefunden|
      habs gefunden|gefunden`,
    noIdea: "keine ahnung|weiß nicht|weiß ich nicht|weiß ich auch nicht|kein plan|gute frage",
    answerOpeners: "ja|jep|nein|nee|klar|ich glaube|ich denke|mach ich|probier|versuch",
    askWhen: "wann|wie spät|wie viel|wie viele|wie lange",
    tellWhen: "heute|morgen|uhr|montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag",
    askWhere: "wo|gesehen",
    tellWhere: "im|in der|auf dem|auf der|unter dem|neben",
    beQuiet: `sei still|sei ruhig|sei leise|ruhe|sei mal still|sei mal ruhig|sei bitte still|
      sei bitte ruhig`,
    talkAgain: "du darfst wieder reden|du kannst wieder reden",
    hours: "stunden|stunde|std",
    minutes: "minuten",
    half: "halbe",
    numbers: "eins zwei drei vier fünf sechs sieben acht neun zehn",
    durationFillers: "für|eine|lang",
    agents: "assistenten|kis",
  },
  orders: {
    yes: "ja|jep|klar|mach das|mach es|nur zu|erlauben|genehmigt",
    no: "nein|nee|nein danke|lieber nicht|ablehnen",
    stop: "stopp|stop|halt|abbrechen|hör auf|brich ab|stoppe|brich das ab",
    status: `status|stand|wie läuft es|wie läuft's|wie weit bist du|bist du fertig|
      schon fertig`,
    undo: "rückgängig|zurücksetzen|nimm das zurück|setz das zurück|nimm die änderungen zurück",
    showChanges: `diff|was hast du geändert|was hat sich geändert|zeig mir die änderungen|
      zeig die änderungen`,
    runTests: `führe die tests aus|führ die tests aus|lass die tests laufen|tests ausführen|
      starte die tests|teste das`,
    pullRequest: "pr|pull request|merge request",
    merge: "merge|mergen|zusammenführen",
    discard: "verwerfen|verwirf|wirf das weg",
    carryOn: `weiter|mach weiter|versuch es nochmal|versuch's nochmal|geht immer noch nicht|
      funktioniert nicht|funktioniert immer noch nicht`,
    work: "job|auftrag|aufgabe",
    helper: "router|coding agent|coding agenten",
    use: "benutze|nutze|verwende|aktiviere|aktivieren|einschalten|an",
    avoid: "deaktiviere|deaktivieren|ausschalten|aus|ohne",
    leadIns: "danke|super|gut|ok|okay|sieht gut aus|jetzt|dann|und|bitte|mal|kannst du",
    padding: `das|es|die|den|der|deine|alles|einen|änderung|änderungen|branch|mach|machen|
      zeig|mir|öffne|erstelle|schalte|hier|wieder`,
  },
};
