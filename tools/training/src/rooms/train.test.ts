import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { decodeModel, scoreRoom } from "@openclaw-gates/gate-core/tools";
import { seededRandom } from "../random.ts";
import { readExamples, readTranscripts } from "./data.ts";
import { fit } from "./fit.ts";
import { fitRequests } from "./requests.ts";
import { play } from "./play.ts";
import { encodeModel } from "./train.ts";
import { labelOf } from "./transcript.ts";

const LOG = [
  { id: "1", sender: "ann", text: "my disk is full", replyTo: [], start: true },
  { id: "2", sender: "bob", text: "which one?", replyTo: ["1"] },
  { id: "3", sender: "ann", text: "the root one", replyTo: ["2"] },
  { id: "4", sender: "ann", text: "sda1", replyTo: ["3"] },
  { id: "5", sender: "cy", text: "Ann: try du", replyTo: [], start: true },
  { id: "6", sender: "ubottu", text: "see the wiki", replyTo: ["2"] },
].map((line) => JSON.stringify({ ...line, at: null }));

function dataFolder(log: string): string {
  const folder = mkdtempSync(join(tmpdir(), "rooms-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "rooms"));
  const index = [{ file: "log.jsonl", source: "test", seats: [{ name: "bob" }] }];
  writeFileSync(join(folder, "rooms/index.json"), JSON.stringify(index));
  writeFileSync(join(folder, "rooms/log.jsonl"), log);
  return folder;
}

describe("training the room scorer", () => {
  it("labels lines by their reply links, names and continuations", () => {
    const [log] = readTranscripts(dataFolder(`\ufeff${LOG.join("\r\n\r\n")}`));
    const labels = log?.rows.map((row) => labelOf(row, "bob"));
    expect(labels).toEqual(["open", undefined, "directed", "directed", "other", undefined]);
  });

  it("names the file and line that it cannot read", () => {
    expect(() => readTranscripts(dataFolder(`${LOG[0]}\n{`))).toThrow(
      /log\.jsonl:2: it is not JSON/,
    );
  });

  it("learns its examples, and gives the same weights for the same seed", () => {
    const rooms = readExamples().slice(0, 3);
    const request = fitRequests([], [rooms], seededRandom(1));
    const training = { crowds: rooms, small: [], written: rooms, familiesPerLanguage: 0 };
    const train = (seed: number) => encodeModel(fit(training, request, seededRandom(seed)));
    const stored = train(1);
    expect(train(1)).toEqual(stored);
    expect(train(2)).not.toEqual(stored);

    const model = decodeModel(stored);
    const moments = rooms.flatMap(({ rows }) => [...play(rows, "Juno", model)]);
    const right = moments.filter(
      ({ situation, label }) =>
        scoreRoom(situation, model)[label === "directed" ? "agent" : label] > 0.5,
    );
    expect(right.length / moments.length).toBeGreaterThan(0.8);
  });
});
