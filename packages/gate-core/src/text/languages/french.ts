import type { Lexicon } from "../lexicon-shape.ts";

export const french: Lexicon = {
  stopWords: `le la les l un une des de du d au aux à en dans sur avec pour par sans chez et
    ou mais que qu qui si ne n pas plus je j tu il elle on nous vous ils me m te t se s moi toi
    lui y mon ma mes ton ta tes son sa ses ce c cette ces ça est sont suis es était ai as a ont
    avez vais vas va peux peut veux faut fait très bien aussi déjà ici là oui non demain hier
    soir tout rien comme quand où alors`,
  greetings: "salut bonjour bonsoir coucou merci hé cher chère pardon nuit",
  fillers: "bon bonne oui non alors et mais eh ah beaucoup dis donc",
  joiners: "et ou",
  titles: "monsieur madame mme tata tonton",
  callOpeners: `tu vous je j on peux pouvez pourrais sais dis donne mets ajoute cherche trouve
    rappelle aide montre envoie traduis explique fais viens quel quelle quand où comment
    combien pourquoi qu c stp`,
  secondPerson: "tu te t toi ton ta tes vous votre stp",
  predicates: "est était a avait dit sait fait va peut doit vient n",
  objectMarks: "à de d avec pour par sans sur chez que qu comme selon est dit",
  kin: "maman papa mamie papi mémé pépé chéri chérie",
  questionWords: "quand combien pourquoi comment quel quelle quels quelles qui peux pourrais",
  reportVerb: /^\p{L}{3,}(?:ait|aient)$/u,
  phrases: {
    questions: "est-ce que|est-ce qu|c'est quoi",
    pleas: "s'il te plaît|s'il vous plaît|stp|svp|j'ai besoin|tu peux|peux-tu",
    replyRequests: `dis-moi|dites-moi|envoie-moi|envoyez-moi|donne-moi|donnez-moi|confirmez|choisis|
      choisissez`,
    roomCalls: "quelqu'un|tout le monde|les gars|les amis|qui sait|qui peut",
    thanks: "merci|merci beaucoup|merci bien",
    assent: "d'accord|parfait|génial|ça marche|compris",
    softeners: "s'il te plaît|stp",
    neverMind: "laisse tomber|laissez tomber|c'est bon|j'ai trouvé|oublie",
    noIdea: "aucune idée|je ne sais pas|je sais pas|sais pas|chais pas",
    answerOpeners: "oui|ouais|non|je crois|je pense|essaie",
    askWhen: "quand|quelle heure|combien",
    tellWhen: "aujourd'hui|demain|ce soir|heures|midi",
    askWhere: "où",
    tellWhere: "dans le|dans la|sur le|sur la|sous le",
    beQuiet: "tais-toi|tais toi|silence|chut",
    talkAgain: "tu peux reparler|tu peux parler",
    hours: "heures|heure",
    half: "demi",
    numbers: "un deux trois quatre cinq six sept huit neuf dix",
    durationFillers: "pendant|pour|une",
  },
  orders: {
    yes: "oui|ouais|vas-y|fais-le|d'accord|approuvé",
    no: "non|non merci|surtout pas",
    stop: "arrête|stop|annule|arrêtez",
    status: "statut|où en es-tu|tu en es où|ça avance|tu as fini|c'est fini",
    undo: `défais|reviens en arrière|annule tes modifications|annule les modifications|
      annule tes changements|annule les changements`,
    showChanges: `diff|qu'as-tu changé|qu'est-ce que tu as changé|tu as changé quoi|
      montre-moi les modifications|montre-moi les changements`,
    runTests: "lance les tests|relance les tests|exécute les tests|fais tourner les tests",
    pullRequest: "pr|pull request|merge request",
    merge: "fusionne|merge",
    discard: "abandonne|jette",
    carryOn: `continue|réessaie|ça ne marche pas|ça marche pas|ça ne marche toujours pas|
      ça plante encore`,
    work: "tâche|job|travail",
    helper: "routeur|router|agent de code",
    use: "utilise|active",
    avoid: "désactive|coupe|sans",
    leadIns: "merci|super|parfait|ok|maintenant|et|puis|s'il te plaît|stp|tu peux|peux-tu",
    padding: `le|la|les|l|un|une|ça|tes|tout|modifications|changements|branche|montre|moi|
      ouvre|crée|fais|du|ici`,
  },
};
