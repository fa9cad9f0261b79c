export const german = {
  greetings: "hallo moin danke",
  fillers: "guten morgen",
  joiners: "und",
  callOpeners: "du kannst bitte",
  predicates: "hat ist",
  questionWords: "wer wann wo wie warum",
  requests: /\b(?:bitte|schick mir|sag mir)\b/u,
  roomCalls: /\b(?:jemand|leute)\b/u,
  phrases: {
    thanks: "danke|dankeschön|danke schön|vielen dank|besten dank|dank dir|danke dir",
    assent: "alles klar|prima|perfekt|klasse|gut|verstanden",
    softeners: "sehr|bitte|mal|doch|jetzt|euch|ach",
    neverMind:
      "egal|schon gut|hat sich erledigt|erledigt|vergiss es|vergesst es|hab's gefunden|habs gefunden|gefunden",
    noIdea:
      "keine ahnung|weiß nicht|weiss nicht|weiß ich nicht|weiß ich auch nicht|kein plan|gute frage",
    answerOpeners: "ja|jep|nein|nee|klar|ich glaube|ich denke|mach ich|probier|versuch",
    askWhen: "wann|wie spät|wie viel|wie viele|wie lange",
    tellWhen: "heute|morgen|uhr|montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag",
    askWhere: "wo|gesehen",
    tellWhere: "im|in der|auf dem|auf der|unter dem|neben",
    beQuiet:
      "sei still|sei ruhig|sei leise|ruhe|sei mal still|sei mal ruhig|sei bitte still|sei bitte ruhig",
    talkAgain: "du darfst wieder reden|du kannst wieder reden",
    hours: "stunden|stunde|std",
    minutes: "minuten",
    half: "halbe",
    numbers: "eins zwei drei vier fünf sechs sieben acht neun zehn",
    durationFillers: "für|eine|lang",
    agents: "assistenten|kis",
  },
};
