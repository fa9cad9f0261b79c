import { hash } from "node:crypto";
import { type Html, safe } from "../report/html.ts";
import { choice, pin } from "./controls.ts";
import { nowBody, nowFilters } from "./now.ts";
import { type Drawn, nameOfRoom, type Panel } from "./panel.ts";
import { dashboardAction, dashboardQuery, PERIODS } from "./query.ts";
import type { Screen, View } from "./view.ts";

/** Ages change without a decision, so a view is drawn anew at least this often. */
const REDRAW_MS = 15_000;
const NOW = "now";
const IN_FRAME =
  "Changes are shown as commands. To make them with one press, turn on Settings → Labs → Custom plugin UI. That lets every installed plugin run code in the Control UI.";
const READ_ONLY = "Your login may only read, so changes are shown as commands.";

type Viewer = Pick<Screen, "canAct" | "canOpenLinks">;

interface Parts {
  readonly drawn: readonly Drawn<unknown>[];
  readonly filters?: Html | false;
  readonly body: Html;
}

const inOrder = (panels: readonly Panel[]): Panel[] =>
  panels.toSorted((a, b) => b.runtime.gate.priority - a.runtime.gate.priority);

function screenOf(panels: readonly Panel[], asked: unknown, viewer: Viewer): Screen {
  const gates = inOrder(panels).map(({ runtime }) => runtime);
  return { ...viewer, query: dashboardQuery.parse(asked), gates };
}

/** Changes whenever a view may have. */
export function versionOf(panels: readonly Panel[]): string {
  const states = panels.map((panel) => `${panel.counters.decisions} ${panel.stamp()}`);
  return hash("sha1", [Math.floor(Date.now() / REDRAW_MS), ...states].join());
}

async function drawNow(panels: readonly Panel[], screen: Screen): Promise<Parts> {
  const { query } = screen;
  const drawn = await Promise.all(panels.map((panel) => panel.overview(screen)));
  const overviews = drawn.map(({ value }) => value);
  let entries = overviews.flatMap((overview) => overview.entries);
  // A filter hides what the other gates made of a message, and that may be what counts.
  if (panels.length > 1 && (query.outcome ?? query.reason)) {
    const beside = await Promise.all(panels.map((panel) => panel.entriesBeside(screen, entries)));
    entries = beside.flatMap(({ value }) => value);
  }
  return {
    drawn,
    filters: nowFilters(overviews, query),
    body: nowBody(overviews, entries, screen),
  };
}

async function drawView(panels: readonly Panel[], screen: Screen, name: string): Promise<Parts> {
  const fitting = panels.flatMap((panel) => {
    const view = panel.views[name];
    return view ? { panel, view } : [];
  });
  const chosen = fitting.find(({ panel }) => panel.id === screen.query.gate) ?? fitting.at(-1);
  const shown = fitting.filter((each) => each.view.drawnFor === "each" || each === chosen);
  const drawn = await Promise.all(shown.map(({ panel, view }) => panel.draw(screen, view)));
  const gates = fitting.map(({ panel }) => [panel.id, panel.runtime.gate.name] as const);
  const hasChoice = chosen?.view.drawnFor === "chosen" && gates.length > 1;
  return {
    drawn,
    filters: hasChoice && choice("gate", "Gate", gates, chosen.panel.id),
    body: safe`<div class="stack">${drawn.map(({ value }) => value)}</div>`,
  };
}

function commonFilters({ drawn }: Parts, { query }: Screen, view: View | undefined): Html {
  const rooms = [...new Map(drawn.flatMap((each) => each.rooms).map((it) => [it.id, it])).values()];
  const chosen = drawn[0]?.room;
  const ids = new Set([...rooms.map(({ id }) => id), ...(chosen === undefined ? [] : [chosen])]);
  const names = Array.from(ids, (id) => [id, nameOfRoom(rooms, id)] as const).sort(([, a], [, b]) =>
    a.localeCompare(b),
  );
  return safe`${[
    // The room that is shown stays the one that is meant, wherever the next line is written.
    // It has a key of its own, since a room that nobody chose must not narrow the other views.
    view?.needsRoom && pin("shown", chosen),
    choice("room", "Room", view?.needsRoom ? names : [["", "All rooms"], ...names], chosen),
    !view?.isTimeless && choice("period", "Time", Object.entries(PERIODS), query.period),
  ]}`;
}

/** The whole page but its style and script. The same markup goes to the host's frame and to its own page. */
export async function contentOf(
  all: readonly Panel[],
  asked: unknown,
  viewer: Viewer,
): Promise<Html> {
  const [panels, version] = [inOrder(all), versionOf(all)];
  if (panels.length === 0)
    return safe`<div id="content" data-version="${version}"><h1>Gates</h1><p>No gate is running. Run openclaw plugins list to see why.</p></div>`;
  const screen = screenOf(panels, asked, viewer);
  const views = new Map(panels.flatMap((panel) => Object.entries(panel.views)));
  const view = views.get(screen.query.view ?? NOW);
  const name = (view && screen.query.view) ?? NOW;
  const parts = await (view ? drawView(panels, screen, name) : drawNow(panels, screen));
  const labels = [[NOW, "Now"], ...Array.from(views, ([each, { label }]) => [each, label])];
  const tabs = labels.map(
    ([each, label]) =>
      safe`<button id="view-${each}" name="view" value="${each}"${each === name && safe` aria-current="page"`}>${label}</button>`,
  );
  const note = !viewer.canAct && (viewer.canOpenLinks ? READ_ONLY : IN_FRAME);
  return safe`<div id="content" data-version="${version}"><header><h1>Gates</h1><nav aria-label="Views">${tabs}</nav></header>
    <div class="filters">${[commonFilters(parts, screen, view), parts.filters]}</div>
    <div id="body-${name}">${parts.body}</div>${note && safe`<p class="foot">${note}</p>`}</div>`;
}

/** Carries out a press. The caller has made sure that the operator may. */
export async function carryOut(panels: readonly Panel[], pressed: unknown): Promise<string> {
  const action = dashboardAction.parse(pressed);
  const viewer = { canAct: true, canOpenLinks: true };
  const screen = screenOf(panels, { room: action.room, period: "all" }, viewer);
  const panel = panels.find(({ id }) => id === action.gate);
  return panel ? panel.act(screen, action) : "That gate is not running, so nothing was changed.";
}
