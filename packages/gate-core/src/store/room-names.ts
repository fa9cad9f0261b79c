import { join } from "node:path";
import * as z from "zod";
import type { Log } from "../model/log.ts";
import { clip, type Message } from "../model/message.ts";
import { chatKey, type Place, placeOfRoom } from "../model/place.ts";
import { readVersionedFile, writeVersionedFile } from "./versioned-file.ts";

const MAX_ROOMS = 2000;
const MAX_NAME_LENGTH = 80;

const namesFile = z.object({
  version: z.literal(1),
  names: z.record(z.string(), z.string()),
  /** The former id of each chat that has been given a new one. */
  formerIds: z.record(z.string(), z.string()).default({}),
});

/** Only Telegram gives a group a new id: a supergroup's, in place of a plain group's. */
const SUPERGROUP = /^telegram:-100\d{10,}$/u;
const PLAIN_GROUP = /^telegram:-\d{1,12}$/u;

/** What each group is called, by its chat's key. It is empty where the channel gives no name. */
export class RoomNames {
  readonly #path;
  readonly #log;
  #names: Map<string, string> | undefined;
  #formerIds = new Map<string, string>();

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

  withFormerId(place: Place): Place {
    this.#read();
    const formerChat = this.#formerIds.get(chatKey(place));
    return formerChat === undefined ? place : { ...place, formerChat };
  }

  /** The groups that this one may have been. Their having its name proves nothing. */
  possibleFormerIds(place: Place, name = this.#read().get(chatKey(place))): Place[] {
    if (!name || !SUPERGROUP.test(chatKey(place)) || this.withFormerId(place).formerChat) return [];
    const wanted = clip(name, MAX_NAME_LENGTH);
    const namesakes = [...this.#read()].filter((it) => it[1] === wanted && PLAIN_GROUP.test(it[0]));
    return namesakes.map(([chat]) => placeOfRoom(chat));
  }

  move(from: Place, to: Place): void {
    this.#read().delete(chatKey(from));
    this.#formerIds.set(chatKey(to), from.chat);
    this.#write();
  }

  /** Without a chat, every name. Former ids stay, as settings do. */
  erase(chat?: string): void {
    if (chat === undefined) this.#read().clear();
    else this.#read().delete(chat);
    this.#write();
  }

  #read(): Map<string, string> {
    if (this.#names) return this.#names;
    this.#names = new Map();
    this.#onDisk((path) => {
      const { names = {}, formerIds = {} } = readVersionedFile(path, namesFile).value ?? {};
      this.#names = new Map(Object.entries(names));
      this.#formerIds = new Map(Object.entries(formerIds));
    });
    return this.#names;
  }

  #write(): void {
    const file: z.output<typeof namesFile> = {
      version: 1,
      names: Object.fromEntries(this.#read()),
      formerIds: Object.fromEntries(this.#formerIds),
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
