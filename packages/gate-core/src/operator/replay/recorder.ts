import type { Transcript, TranscriptLine } from "@openclaw-gates/chat-exports";
import type { GateRuntime } from "../../gate/runtime.ts";
import { HISTORY_LINES } from "../../reading/lines.ts";
import type { RecordedLine, Recording } from "../trial/trial.ts";
import type { Outcome } from "./player.ts";

/** Settings are tried on this many lines at a time. A stretch is kept only while a listed line is in it. */
const STRETCH = 1000;

export type Stretch = Omit<Recording, "original"> & {
  /** The gate as it was before the first line. */
  createGate(): GateRuntime;
};

/** Records one room's replay, so that settings can be tried on it afterwards. */
export class Recorder {
  readonly #room;
  #stretch: Stretch;

  constructor(room: Transcript, about: Omit<Stretch, "entries">) {
    this.#room = room;
    this.#stretch = { ...about, trustsAll: true, entries: [] };
  }

  /** Where the file does not say whom it answers, that may differ from trial to trial. */
  said({ id, at, receivedAt, thread, text, to }: TranscriptLine): void {
    const place = { ...this.#room.place, thread };
    this.#add({ at: receivedAt ?? at, reply: { id: String(id), place, text, to } });
  }

  heard(
    { at, receivedAt }: TranscriptLine,
    { message, decision }: Outcome,
  ): { recorded: RecordedLine; stretch: Stretch } {
    const recorded = { at: receivedAt ?? at, message, decision };
    this.#add(recorded);
    return { recorded, stretch: this.#stretch };
  }

  #add(entry: Recording["entries"][number]): void {
    const { entries } = this.#stretch;
    if (entries.length >= STRETCH)
      this.#stretch = { ...this.#stretch, entries: entries.slice(-HISTORY_LINES) };
    this.#stretch.entries.push(entry);
  }
}
