import { endings, type Lexicon } from "../lexicon-shape.ts";

export const czech: Lexicon = {
  stopWords: `já ty on ona my vy se si je jsem jsi jsou byl byla bude a ale nebo že když jak
    ne ano v ve na s z do od pro k to ten ta tady už ještě taky jen co mi mě dnes zítra`,
  greetings: "ahoj čau díky děkuji",
  joiners: "a nebo",
  titles: "pane paní",
  callOpeners: "ty prosím můžeš řekni najdi co kdy kde jak",
  secondPerson: "ty tě ti tebe jsi máš můžeš prosím",
  predicates: "je byl byla má říká",
  objectMarks: "s od pro k o u že",
  callForms: endings(
    [/(?<=[a-z])a$/u, "o"],
    [/ek$/u, "ku"],
    [/el$/u, "le"],
    [/(?<=[ghk])$/u, "u"],
    [/(?<=[cjsz])$/u, "i"],
    [/(?<=[bdflmnprtv])$/u, "e"],
  ),
  phrases: {
    roomCalls: "někdo",
    thanks: "díky|děkuji",
    noIdea: "nevím",
  },
};
