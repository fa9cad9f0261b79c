import { readByLanguage } from "../files.ts";
import { pick, type Random, shuffled } from "../random.ts";
import type { Row, Transcript } from "./transcript.ts";

const AGENT = "Juno";
const PEOPLE = ["Ada", "Bo", "Cem", "Dita", "Eero", "Fen", "Gil", "Hana", "Ivo"];
const EPISODES = 14;

interface Pools {
  readonly requests: readonly string[];
  readonly chatter: readonly string[];
}

function family({ requests, chatter }: Pools, random: Random): Transcript {
  const people = PEOPLE.slice(0, 2 + Math.floor(random() ** 2 * (PEOPLE.length - 1)));
  const rows: Row[] = [];
  let at = 0;
  const say = (sender: string, to: string | undefined, texts: readonly string[]): void => {
    at += 4000 + random() ** 3 * 90_000;
    const audience = to === undefined ? [] : [to];
    rows.push({ at, sender, text: pick(texts, random), audience, labelled: true, conversation: 0 });
  };
  for (let episode = 0; episode < EPISODES; episode++) {
    if (random() < 0.4) at += random() ** 3 * 7_200_000;
    let [speaker = "", partner = ""] = shuffled(people, random);
    if (random() < 0.4) {
      do {
        say(speaker, AGENT, requests);
        say(AGENT, speaker, chatter);
      } while (random() < 0.3);
      // A remark right after an answer is as often for the agent as for a person.
      if (random() < 0.3) say(speaker, AGENT, chatter);
      continue;
    }
    say(speaker, random() < 0.6 ? undefined : partner, chatter);
    while (random() < 0.7) {
      [speaker, partner] = [partner, speaker];
      say(speaker, partner, chatter);
    }
  }
  return { source: "made up", rows, agents: [AGENT] };
}

/**
 * Rooms put together from the written lines, in each of their languages. The public rooms have no
 * assistant in them, so only these show that a request is the agent's whoever spoke last.
 */
export function madeUpFamilies(perLanguage: number, random: Random): Transcript[] {
  const chatter = readByLanguage("chatter.txt");
  return [...readByLanguage("requests.txt")].flatMap(([language, requests]) =>
    Array.from({ length: perLanguage }, () =>
      family({ requests, chatter: chatter.get(language) ?? [] }, random),
    ),
  );
}
