import { join } from "node:path";
import * as z from "zod";
import type { Log } from "../model/log.ts";
import { clip, type Message } from "../model/message.ts";
import { chatKey, placeOfRoom } from "../model/place.ts";
import { readVersionedFile, writeVersionedFile } from "./versioned-file.ts";

const MAX_ROOMS = 2000;
const MAX_NAME_LENGTH = 80;

const namesFile = z.object({ version: z.literal(1), names: z.record(z.string(), z.string()) });

/** What each group is called, by its chat's key. It is empty where the channel gives no name. */
export class RoomNames {
  readonly #path;
  readonly #log;
  #names: Map<string, string> | undefined;

  /** Without a folder, nothing is stored. */
  constructor(stateDir: string | undefined, log: Log) {
    this.#path = stateDir && join(stateDir, "rooms.json");
    this.#log = log;
  }

  all(): ReadonlyMap<string, string> {
    return this.#read();
  }

  /** A room's name, with its thread's id if it is one. Its key where it has no name. */
  labelOf(room: string): string {
    const place = placeOfRoom(room);
    const name = this.#read().get(chatKey(place));
    if (!name) return room;
    return place.thread === undefined ? name : `${name}, thread ${place.thread}`;
  }

  note({ place, roomName, isDirect }: Message): void {
    if (isDirect) return;
    const [names, chat] = [this.#read(), chatKey(place)];
    const name = roomName === undefined ? (names.get(chat) ?? "") : clip(roomName, MAX_NAME_LENGTH);
    if (names.get(chat) === name || (names.size >= MAX_ROOMS && !names.has(chat))) return;
    names.set(chat, name);
    this.#write();
  }

  /** Without a chat, every name. */
  erase(chat?: string): void {
    if (chat === undefined) this.#read().clear();
    else this.#read().delete(chat);
    this.#write();
  }

  #read(): Map<string, string> {
    if (this.#names) return this.#names;
    this.#names = new Map();
    this.#onDisk((path) => {
      this.#names = new Map(Object.entries(readVersionedFile(path, namesFile).value?.names ?? {}));
    });
    return this.#names;
  }

  #write(): void {
    const file: z.output<typeof namesFile> = {
      version: 1,
      names: Object.fromEntries(this.#read()),
    };
    this.#onDisk((path) => writeVersionedFile(path, file));
  }

  /** A fault of the disk costs a name, never a decision. */
  #onDisk(work: (path: string) => void): void {
    try {
      if (this.#path) work(this.#path);
    } catch {
      this.#log.warn(`cannot keep the rooms' names. Fix: check ${this.#path} and its disk.`);
    }
  }
}
