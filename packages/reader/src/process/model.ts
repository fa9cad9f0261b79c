import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { LRUCache } from "lru-cache";
import { env, InferenceSession, Tensor } from "onnxruntime-web";
import { PACKED_RUNTIME } from "../files.ts";
import type { Named } from "../names.ts";
import type { Passage, Reading } from "../protocol.ts";
import { contextOf } from "./context.ts";
import { Pieces, WIDTH } from "./pieces.ts";
import { tokensOf } from "./tokens.ts";

const VECTOR = 128;
/** The latest lines of some hundreds of rooms, each under two keys, in about 5 MB. */
const KEPT_VECTORS = 12_000;
const TRACE_OF_URGENCY = 0.01;

export interface Model {
  /** A text's vector. Each line is encoded once, however many later ones have it as context. */
  encode(text: string, self: Named): Promise<Float32Array>;
  read(passage: Passage): Promise<Reading>;
}

async function run(graph: InferenceSession, inputs: Record<string, Tensor>): Promise<Float32Array> {
  return (await graph.run(inputs))["output"]?.data as Float32Array;
}

/** Room for the whole runtime, so that unpacking it leaves no copies behind. */
const ONE_BUFFER = { chunkSize: 2 ** 24 };

export async function loadModel(folder: string): Promise<Model> {
  env.wasm.numThreads = 1;
  const runtime =
    PACKED_RUNTIME && gunzipSync(readFileSync(join(folder, PACKED_RUNTIME)), ONE_BUFFER);
  if (runtime) env.wasm.wasmBinary = runtime;
  const open = (name: string): Promise<InferenceSession> =>
    InferenceSession.create(readFileSync(join(folder, name)));
  const [encoder, head] = [await open("encoder.onnx"), await open("head.onnx")];
  // The library would keep these 15 MB for good, though it has compiled them.
  if (runtime) runtime.buffer.transfer(0);
  const vocabulary = new Pieces(folder);
  const known = new LRUCache<string, Float32Array>({ max: KEPT_VECTORS });

  async function encode(text: string, self: Named): Promise<Float32Array> {
    const textKey = hash("sha1", JSON.stringify([text, self.names]), "base64");
    let vector = known.get(textKey);
    if (vector) return vector;
    // Agents of different names share the vector of a line that names neither.
    const { pieces, marks } = tokensOf(text, self, vocabulary);
    const key = hash("sha1", `${pieces.join()} ${marks.join("")}`, "base64");
    vector =
      known.get(key) ??
      (await run(encoder, {
        embeddings: new Tensor(vocabulary.embed(pieces), [pieces.length, WIDTH]),
        marks: new Tensor(Int32Array.from(marks)),
      }));
    known.set(key, vector).set(textKey, vector);
    return vector;
  }

  async function judge(passage: Passage): Promise<Reading> {
    const { lines, features } = contextOf(passage);
    const vectors = new Float32Array(lines.length * VECTOR);
    for (const [at, { text }] of lines.entries()) {
      vectors.set(await encode(text, passage.self), at * VECTOR);
    }
    const rows = Float32Array.from(features, (byte) => byte / 255);
    const outputs = await run(head, {
      vectors: new Tensor(vectors, [lines.length, VECTOR]),
      features: new Tensor(rows, [lines.length, rows.length / lines.length]),
    });
    const [agent, room, person, urgent, answers, call, thanks, coding] = Array.from(
      outputs,
      (chance) => Number(chance.toFixed(4)),
    );
    return { agent, room, person, urgent, answers, call, thanks, coding } as Reading;
  }

  /** Calm talk before a line makes the head doubt an emergency, which is just when they come. */
  async function read(passage: Passage): Promise<Reading> {
    const reading = await judge(passage);
    if (passage.lines.length === 1 || reading.urgent < TRACE_OF_URGENCY) return reading;
    const lines = passage.lines
      .slice(-1)
      .map((line) => ({ ...line, to: [], repliesTo: undefined }));
    const { urgent } = await judge({ ...passage, lines });
    // Alone, though, any mishap sounds like one, so that reading only pulls the first one up halfway.
    const between = Number(Math.sqrt(urgent * reading.urgent).toFixed(4));
    return { ...reading, urgent: Math.max(between, reading.urgent) };
  }

  return { encode, read };
}
