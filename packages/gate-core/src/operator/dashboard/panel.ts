import { statSync } from "node:fs";
import { join } from "node:path";
import { type Counters, countersOf } from "../../conversation/counters.ts";
import { CommandError } from "../../gate/command.ts";
import type { GateRuntime } from "../../gate/runtime.ts";
import { terminalPrefix } from "../../gate/way-back.ts";
import { chatKey, placeOfRoom } from "../../model/place.ts";
import type { OperatorContext } from "../context.ts";
import { readPeriod } from "../period.ts";
import { type Html, section } from "../report/html.ts";
import { withLedger } from "../request.ts";
import { readRooms, type Room, roomsOfChat } from "../rooms.ts";
import { printable } from "../wording.ts";
import { idsIn } from "../words.ts";
import { entriesBeside, type Entry } from "./feed.ts";
import { checkAgain } from "./health.ts";
import { type Overview, readOverview } from "./now.ts";
import type { Action } from "./query.ts";
import { REVIEW } from "./review.ts";
import type { Screen, View, ViewRequest, Views } from "./view.ts";

/** What a command in a terminal changes. */
const WATCHED = ["ledger.sqlite", "ledger.sqlite-wal", "settings.json"];

/** What one gate has drawn, with the rooms that it knows and the one that it was drawn for. */
export interface Drawn<Value> {
  readonly value: Value;
  readonly rooms: readonly Room[];
  readonly room?: string;
}

/** One gate's part of the dashboard. It runs in that gate's own copy of core. */
export interface Panel {
  readonly id: string;
  readonly runtime: GateRuntime;
  readonly views: Views;
  readonly counters: Counters;
  /** Changes when what the gate has stored does. */
  stamp(): string;
  overview(screen: Screen): Promise<Drawn<Overview>>;
  entriesBeside(screen: Screen, others: readonly Entry[]): Promise<Drawn<Entry[]>>;
  draw(screen: Screen, view: View): Promise<Drawn<Html>>;
  /** Returns what to tell the reader, which may be a refusal. */
  act(screen: Screen, action: Action): Promise<string>;
}

function refusalOf(error: unknown): string {
  if (error instanceof CommandError) return error.message;
  throw error;
}

export async function createPanel(runtime: GateRuntime, context: OperatorContext): Promise<Panel> {
  const { gate, logic, services } = runtime;
  const views: Views = { review: REVIEW, ...(await logic.views?.()) };

  function read<Value>(
    screen: Screen,
    use: (request: ViewRequest) => Promise<Value>,
    needsRoom = false,
  ): Promise<Drawn<Value>> {
    const { period, room: wanted, shown } = screen.query;
    return withLedger(runtime, async (opened) => {
      const rooms = await readRooms(runtime, opened.ledger);
      const id = wanted ?? (needsRoom ? (shown ?? rooms[0]?.id) : undefined);
      const place = id === undefined ? undefined : placeOfRoom(id);
      const name = id === undefined ? "all rooms" : nameOfRoom(rooms, id);
      const value = await use({
        ...{ ...opened, ...screen, context, place, where: name, args: {} },
        room: id === undefined ? undefined : { id, name },
        selection: {
          ...(period === "all" ? {} : readPeriod(period, services)),
          rooms: place && (await roomsOfChat(opened.ledger, chatKey(place))),
        },
        agent: services.host?.agents()[0]?.id ?? "main",
        audience: {
          prefix: terminalPrefix(gate),
          isOwner: true,
          isPrivate: true,
          quote: printable,
        },
      });
      return { value, rooms, room: id };
    });
  }

  async function act(screen: Screen, { words: [name = "", ...words] }: Action): Promise<string> {
    // Advice on one view may call for a change that another offers.
    const offered = Object.values(views).flatMap(({ actions }) => Object.entries(actions));
    const run = new Map([["check", checkAgain], ...offered]).get(name);
    if (!run) return `${gate.name} has no such action. Reload the page.`;
    const args = { words, ids: idsIn(words), undo: words.includes("undo") };
    const done = read(screen, async (request) => run({ ...request, args }));
    return done.then(({ value }) => value, refusalOf);
  }

  return {
    ...{ id: gate.id, runtime, views, act },
    counters: countersOf(services.registry, gate.id),
    stamp: () =>
      WATCHED.map(
        (file) =>
          services.host &&
          statSync(join(services.host.stateDir, file), { throwIfNoEntry: false })?.mtimeMs,
      ).join(),
    overview: (screen) => read(screen, readOverview),
    entriesBeside: (screen, others) => read(screen, (request) => entriesBeside(request, others)),
    draw: (screen, view) =>
      read(
        screen,
        async (request) => {
          if (view.needsRoom && !request.room)
            return section(view.label, undefined, "No group has written yet.");
          try {
            return await view.draw(request);
          } catch (error) {
            return section(gate.name, undefined, refusalOf(error));
          }
        },
        view.needsRoom,
      ),
  };
}

/** A room's name, with its id where another room has the same. */
export function nameOfRoom(rooms: readonly Room[], id: string): string {
  const name = rooms.find((room) => room.id === id)?.name ?? id;
  const isShared = rooms.some((room) => room.name === name && room.id !== id);
  return printable(isShared ? `${name} (${id})` : name);
}
