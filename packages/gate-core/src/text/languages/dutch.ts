import type { Lexicon } from "../lexicon-shape.ts";

export const dutch: Lexicon = {
  stopWords: `de het een ik jij je hij zij ze wij we jullie mij me jou ons hem haar mijn jouw
    zijn onze en of maar dat dit die deze omdat als niet geen niets is ben bent was wordt heb
    hebt heeft hebben kan kun moet wil ga gaat gaan zal in op aan bij met naar om over uit van
    voor tot te er ook nog al wel even ja nee zo dan daar hier nu vandaag morgen gisteren
    straks heel alle alles iets wat`,
  greetings: `hoi hallo hé bedankt dankjewel dank doei lieve beste goedemorgen goedenavond
    welterusten`,
  fillers: "ja nee nou en maar oké dus zeg je wel",
  joiners: "en of",
  titles: "meneer mevrouw tante oom",
  callOpeners: `jij je ik we kun wil weet heb ben wat wie wanneer waar hoe waarom welke hoeveel
    zet zoek vertel geef stuur help herinner vertaal speel maak kom kijk voeg`,
  secondPerson: "jij je jou jouw u jullie",
  predicates: "is was heeft had zei zegt kan moet gaat komt doet vindt",
  objectMarks: "van met voor aan bij naar over zonder door dat als dan heeft is zei vraag",
  kin: "mama mam papa pap oma opa schat schatje lieverd jongens",
  questionWords: "wie wat wanneer waar hoe waarom welke welk hoeveel kun",
  phrases: {
    pleas: "alsjeblieft|alstublieft|aub|kun je|kan je|wil je",
    replyRequests: "stuur me|stuur mij|vertel me|zeg me|geef me|laat me weten|bevestig|kies",
    roomCalls: "iemand|iedereen|jongens|wie weet|wie kan",
    thanks: "bedankt|dank je|dankjewel|dank je wel",
    assent: "top|oké",
    softeners: "alsjeblieft",
    neverMind: "laat maar|al gevonden",
    noIdea: "geen idee|weet ik niet",
    answerOpeners: "ik denk|probeer|zeker",
    askWhen: "wanneer|hoe laat|hoeveel",
    tellWhen: "vandaag|vanavond|uur",
    beQuiet: "wees stil",
    talkAgain: "je mag weer praten",
    hours: "uur",
    numbers: "één twee drie vier vijf zes zeven acht negen tien",
    durationFillers: "een|voor",
  },
  orders: {
    yes: "ja|zeker|doe maar|ga je gang|akkoord",
    no: "nee|nee bedankt|liever niet",
    stop: "stop|stoppen|annuleer|hou op",
    status: "status|hoe gaat het ermee|hoe ver ben je|ben je klaar",
    undo: `ongedaan|draai terug|draai dat terug|draai het terug|draai je wijzigingen terug|
      terugdraaien`,
    showChanges: `diff|wat heb je veranderd|wat heb je gewijzigd|wat is er veranderd|
      laat de wijzigingen zien`,
    runTests: "draai de tests|voer de tests uit|run de tests",
    pullRequest: "pr|pull request",
    merge: "merge|mergen|samenvoegen|voeg samen",
    discard: "gooi weg|gooi het weg|weggooien|verwerp",
    carryOn: "ga door|ga verder|probeer opnieuw|werkt niet|werkt nog steeds niet",
    work: "taak|klus|job",
    helper: "router|coding agent",
    use: "gebruik|activeer|aan",
    avoid: "deactiveer|uit|zonder",
    leadIns: "bedankt|top|mooi|oké|ok|nu|en|dan|alsjeblieft|even|kun je",
    padding: `de|het|een|dat|dit|je|alles|wijzigingen|branch|maak|laat|zien|me|toon|open|zet|
      hier`,
  },
};
