import type { Lexicon } from "../lexicon-shape.ts";

export const irish: Lexicon = {
  stopWords: `a an na agus is tá níl bhí beidh bhfuil mé tú thú sé sí muid sibh siad ag ar le
    leat liom do duit agat agam go sa i ní nach seo sin ach mar faoi maith raibh ann anois`,
  greetings: "haigh slán buíochas comhghairdeas fáilte",
  fillers: "míle",
  joiners: "agus",
  secondPerson: "tú thú tusa agat duit leat ort sibh agaibh daoibh libh",
  objectMarks: "ag le do ó faoi ar tá bhí beidh",
  callParticles: "a",
  // A call softens the first consonant, and a man's name gains an "i" before its last.
  callForms(name) {
    const softened = name.replace(/^([bcdfgmpst])(?=[aeioulnr])/u, "$1h");
    return [softened, softened.replace(/(?<=[aou])(?=[lmnrs]{1,2}$)/u, "i")];
  },
  phrases: {
    roomCalls: "éinne|aon duine",
    thanks: "go raibh maith agat|grma",
    noIdea: "níl a fhios agam",
  },
};
