import { MODEL_FOLDER, Pieces } from "@openclaw-gates/reader/training";
import { expect, test } from "vitest";
import { seededRandom } from "../random.ts";
import { Episode, identityOf } from "./episode.ts";
import { momentsOf } from "./play.ts";
import { variedDay } from "./vary.ts";

const ROOM = {
  agent: "Juno",
  rows: [
    { at: 0, sender: "Theo", text: "what a day.", self: false, label: "other", marks: "" },
    {
      at: 9000,
      sender: "Mara",
      text: "juno help, gas!",
      self: false,
      label: "directed",
      marks: "cu",
    },
    { at: 11_000, sender: "Juno", text: "Get out.", self: true },
    { at: 30_000, sender: "Mara", text: "thanks", self: false, label: "open", marks: "t" },
  ],
} as const;
const vocabulary = new Pieces(MODEL_FOLDER);

function episodeOf(seed: number) {
  const [random, episode] = [seededRandom(seed), new Episode(vocabulary)];
  for (const { history, row } of momentsOf(variedDay(ROOM, random), random)) {
    episode.add(history, row, identityOf("Juno"));
  }
  return JSON.parse(JSON.stringify(episode));
}

test("each line is encoded once, and each example sees only the lines so far", () => {
  const { lines, examples } = episodeOf(1);
  expect(lines.map(({ marks }) => marks.includes(1))).toEqual([false, true, false, false]);
  expect(examples.map(({ slots }) => slots)).toEqual([[0], [0, 1], [0, 1, 2, 3]]);
  expect(examples.map(({ targets }) => targets)).toEqual([
    [0, 0, 1, 0, 0, 0, 0, 0],
    [1, 0, 0, 1, 0, 1, 0, 0],
    [0.5, 0, 0.5, 0, 0, 0, 1, 0],
  ]);
});

test("one seed gives one episode, and another seed another", () => {
  expect(episodeOf(1)).toEqual(episodeOf(1));
  expect(episodeOf(2)).not.toEqual(episodeOf(1));
});
