import { type Counters, countersOf } from "../../conversation/counters.ts";
import type { GateRuntime } from "../../gate/runtime.ts";
import { terminalPrefix } from "../../gate/way-back.ts";
import type { OperatorContext } from "../context.ts";
import { readPeriod } from "../period.ts";
import { type Html, safe, section } from "../report/html.ts";
import { ledgerFileOf, type ToolRequest, withLedger } from "../request.ts";
import { readRooms, roomsOfChat } from "../rooms.ts";
import { printable } from "../wording.ts";
import { choice } from "./controls.ts";
import { jobsView } from "./jobs.ts";
import { healthCard, nowView } from "./now.ts";
import { PERIODS, type Query } from "./query.ts";
import { reviewView } from "./review.ts";
import { tuneView } from "./tune.ts";

/** One gate's part of the dashboard. */
export interface Panel {
  readonly id: string;
  readonly name: string;
  readonly views: readonly Query["view"][];
  readonly counters: Counters;
  health(query: Query): Promise<Html>;
  view(query: Query): Promise<{ readonly controls: Html; readonly body: Html }>;
}

async function viewOf(all: ToolRequest, query: Query): ReturnType<Panel["view"]> {
  const { runtime, ledger, ledgerProblem } = all;
  const rooms = await readRooms(runtime, ledger);
  const isTuning = query.view === "tune";
  const room = rooms.find(({ id }) => id === query.room) ?? (isTuning ? rooms[0] : undefined);
  const request = room
    ? { ...all, selection: { ...all.selection, rooms: await roomsOfChat(ledger, room.id) } }
    : all;
  const names = rooms.map(({ id, name }) => [id, name] as const);
  const controls = safe`${[
    choice("room", "Room", isTuning ? names : [["", "All rooms"], ...names], room?.id),
    choice("period", "Time", Object.entries(PERIODS), query.period),
  ]}`;
  if (query.view === "jobs")
    return { controls, body: await jobsView(request, { ...query, room: room?.id }) };
  if (isTuning) return { controls, body: await tuneView(request, query, room) };
  if (ledgerProblem || ledgerFileOf(runtime) === undefined) {
    const problem = ledgerProblem
      ? `${ledgerProblem.detail} ${ledgerProblem.fix}`
      : "This gate keeps no ledger. Set ledger.enabled to true in its config.";
    return { controls, body: section("No decisions to show", undefined, problem) };
  }
  if (query.view === "review") return { controls, body: await reviewView(request) };
  const now = await nowView(request, query);
  return { controls: safe`${[controls, now.controls]}`, body: now.body };
}

export function createPanel(runtime: GateRuntime, context: OperatorContext): Panel {
  const { gate, logic, services } = runtime;
  const read = <Value>(
    { period }: Query,
    use: (request: ToolRequest) => Promise<Value>,
  ): Promise<Value> =>
    withLedger(runtime, (opened) =>
      use({
        ...opened,
        context,
        selection: period === "all" ? {} : readPeriod(period, services.now()),
        where: "all rooms",
        agent: services.host?.agents()[0]?.id ?? "main",
        audience: {
          prefix: terminalPrefix(gate),
          isOwner: true,
          isPrivate: true,
          quote: printable,
        },
        args: {},
      }),
    );
  return {
    id: gate.id,
    name: gate.name,
    views: [
      "now",
      "review",
      ...(logic.roomKeys ? ["tune" as const] : []),
      ...(logic.jobs ? ["jobs" as const] : []),
    ],
    counters: countersOf(services.registry, gate.id),
    health: (query) => read(query, healthCard),
    view: (query) => read(query, (request) => viewOf(request, query)),
  };
}
