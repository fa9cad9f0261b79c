import type { Pieces } from "@openclaw-gates/reader/training";
import { readAnswerScenes, readDays } from "../data/days.ts";
import { ircLogs, orders, robot, talk } from "../data/public-rooms.ts";
import type { Room } from "../data/room.ts";
import * as sentences from "../data/sentences.ts";
import { pick, type Random, seededRandom, shuffled } from "../random.ts";
import { Episode, identityOf } from "./episode.ts";
import { type Moment, momentsOf } from "./play.ts";
import { garbled, retyped, scriptOf, variedDay, withoutAgent } from "./vary.ts";

/** How much of each source one round takes. It takes all of our days and sentences. */
const PER_ROUND = {
  home: 1600,
  remarks: 1800,
  ircStretches: 150,
  orders: 30,
  tasks: 2200,
} as const;
const STRETCH = 64;
/** In a crowd few lines are the agent's, so only this share of the others is kept. */
const CROWD_SHARE = 0.3;
const GARBLED_SHARE = 0.03;
const MIN_HOSTS = 12;

/** An episode in the making, with the moments after which a single sentence may be said. */
interface Host {
  readonly episode: Episode;
  readonly agent: string;
  readonly withAgent: readonly Moment[];
  readonly withoutAgent: readonly Moment[];
}

function stretches<Item>(items: readonly Item[], length = STRETCH): Item[][] {
  const count = Math.max(1, Math.round(items.length / length));
  return Array.from({ length: count }, (_, at) =>
    items.slice((at * items.length) / count, ((at + 1) * items.length) / count),
  );
}

function hostsOf(room: Room, vocabulary: Pieces, random: Random, marksAnswers = false): Host[] {
  const self = identityOf(room.agent);
  const quiet = momentsOf(withoutAgent(room), random);
  return stretches(momentsOf(room, random)).map((moments) => {
    const episode = new Episode(vocabulary);
    const rows = new Set(moments.map(({ row }) => row));
    const alone = quiet.filter(({ row }) => rows.has(row));
    for (const { history, row } of moments) episode.add(history, row, self, { marksAnswers });
    for (const { history, row } of alone) {
      if (random() < 0.15) episode.add(history, row, self, { weight: 0.5 });
    }
    return { episode, agent: room.agent, withAgent: moments, withoutAgent: alone };
  });
}

function crowds(logs: readonly Room[][], vocabulary: Pieces, random: Random): Episode[] {
  return Array.from({ length: PER_ROUND.ircStretches }, () => {
    const seats = pick(logs, random);
    const rows = seats[0]?.rows ?? [];
    const first = rows.findIndex(({ label }) => label);
    const start = first + Math.floor(random() * Math.max(0, rows.length - first - STRETCH));
    const episode = new Episode(vocabulary);
    for (const { agent, rows: all } of seats) {
      const wanted = new Set(all.slice(start, start + STRETCH));
      const seen = all.slice(Math.max(0, start - 60), start + STRETCH);
      for (const { history, row } of momentsOf({ agent, rows: seen }, random)) {
        const isKept = row.label === "directed" || (row.label && random() < CROWD_SHARE);
        if (wanted.has(row) && isKept)
          episode.add(history, row, identityOf(agent), { weight: 0.7 });
      }
    }
    return episode;
  });
}

/** Says a sentence at some moment of the host's room, or in a room with no history. */
function insert(host: Host, sentence: sentences.Sentence, random: Random): void {
  const { name, label, marks } = sentence;
  const chance = random();
  const moments = name || chance < 0.3 ? host.withoutAgent : host.withAgent;
  const moment = pick(moments, random) as Moment | undefined;
  const history = chance < (name ? 0.4 : 0.08) ? [] : (moment?.history ?? []);
  const people = history.filter(({ self }) => !self).slice(-6);
  const isGarbled = !name && !marks && random() < GARBLED_SHARE;
  const typed = retyped(sentence.text, random, marks === undefined ? 0.6 : 0.15);
  const row = {
    at: (history.at(-1)?.at ?? 0) + 5000 * 200 ** random(),
    sender: people.length > 0 ? pick(people, random).name : "somebody",
    text: isGarbled ? garbled(typed, random) : typed,
    self: false,
    label,
    marks,
  };
  // An order may come as a reply to anybody, and so may a remark.
  const parent = random() < 0.1 ? people.at(-1)?.name : undefined;
  host.episode.add(history, { ...row, replyTo: parent }, identityOf(name ?? host.agent));
  // The same call, of somebody who is not the agent.
  if (name && marks === "c" && random() < 0.3) {
    host.episode.add(history, { ...row, label: "other", marks: "" }, identityOf(host.agent));
  }
}

function addTask(episode: Episode, { text, isCoding }: sentences.Task): void {
  episode.add([], { at: 0, sender: "somebody", text, self: false }, identityOf(""), { isCoding });
}

/** The steps of training, in order. Each round varies the data anew. */
export function* trainingEpisodes(
  folder: string,
  vocabulary: Pieces,
  { rounds, seed }: { rounds: number; seed: number },
): Generator<Episode> {
  const random = seededRandom(seed);
  const some = <Item>(items: readonly Item[], count: number): Item[] =>
    shuffled(items, random).slice(0, count);
  const logs = ircLogs(folder, "train");
  for (let round = 0; round < rounds; round++) {
    const host = (room: Room, marksAnswers?: boolean): Host[] =>
      hostsOf(variedDay(room, random), vocabulary, random, marksAnswers);
    const coffee = some(orders(folder), PER_ROUND.orders).sort(
      (one, other) => (one[0]?.at ?? 0) - (other[0]?.at ?? 0),
    );
    const hosts = [
      ...readDays("train").flatMap((day) => host(day)),
      ...readAnswerScenes("train").flatMap((scene) => host(scene, true)),
      ...Object.values(talk(folder, "train")).flatMap((rooms) => rooms.flatMap((it) => host(it))),
      ...host(robot(folder, "train")),
      ...host({ agent: "Juno", rows: coffee.flat() }),
    ];
    const said = [
      ...sentences.writtenSentences(),
      ...some(sentences.homeRequests(folder, "train"), PER_ROUND.home),
      ...some(sentences.remarks(folder), PER_ROUND.remarks),
    ];
    // Mostly among its own script, or a change of language would give a request away.
    const byScript = Map.groupBy(hosts, ({ withAgent }) =>
      scriptOf(withAgent.map(({ row }) => row.text).join("")),
    );
    for (const sentence of said) {
      const alike = random() < 0.8 ? byScript.get(scriptOf(sentence.text)) : undefined;
      const fitting = alike && alike.length >= MIN_HOSTS ? alike : hosts;
      insert(pick(fitting, random), sentence, random);
    }
    const episodes = [...hosts.map(({ episode }) => episode), ...crowds(logs, vocabulary, random)];
    const tasks = [...sentences.publicTasks(folder, "train"), ...sentences.writtenTasks()];
    for (const task of some(tasks, PER_ROUND.tasks)) {
      addTask(pick(episodes, random), { ...task, text: retyped(task.text, random, 0.3) });
    }
    yield* shuffled(episodes, random).filter(({ isEmpty }) => !isEmpty);
  }
}

/** The development data on which the probabilities are calibrated. */
export function calibrationEpisodes(folder: string, vocabulary: Pieces, seed: number): Episode[] {
  const random = seededRandom(seed);
  const hosts = [
    ...readDays("dev").flatMap((day) => hostsOf(day, vocabulary, random)),
    ...readAnswerScenes("dev").flatMap((scene) => hostsOf(scene, vocabulary, random, true)),
  ];
  for (const task of sentences.publicTasks(folder, "dev"))
    addTask(pick(hosts, random).episode, task);
  return hosts.map(({ episode }) => episode);
}
