import { endings, type Lexicon } from "../lexicon-shape.ts";

export const finnish: Lexicon = {
  stopWords: `minä mä sinä sä hän se me te he ne on oli ole ovat olen olet ei en et ja tai
    mutta että kun jos niin kuin nyt jo vielä myös tämä tää tuo sen sitä sitten kyllä no mitä
    mikä ollut vain`,
  greetings: "hei moi terve kiitos kiitti huomenta rakas kuule",
  fillers: "no niin joo hyvää",
  joiners: "ja tai",
  titles: "herra rouva neiti",
  callOpeners: "sinä sä minä mä voitko tule kerro mitä mikä missä milloin",
  secondPerson: `sinä sä sinun sinua sinulle sinulla sun sua sulle sulla te teidän olet oot
    voitko tule älä kuule`,
  predicates: "on oli ei sanoi tuli meni",
  reportVerb: /^\p{L}{2,}(?:si|oi|ui|li|tti|aa|ee)$/u,
  mentionForms: endings(
    [/(?<=[aeiouy])$/u, "n a lle lla lta sta"],
    [/(?<=[a-z])$/u, "in ia ille illa ilta ista"],
  ),
  phrases: {
    roomCalls: "joku|kukaan",
    thanks: "kiitos|kiitti",
    noIdea: "en tiedä",
  },
};
