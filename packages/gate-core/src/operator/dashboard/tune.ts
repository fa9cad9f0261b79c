import { keysSetAt } from "../../gate/room-settings.ts";
import { placeOfRoom } from "../../model/place.ts";
import { commandFor } from "../commands.ts";
import { DECISION_COLUMNS, type StoredDecision, storedDecision } from "../decisions.ts";
import { type Html, safe, section } from "../report/html.ts";
import type { ToolRequest } from "../request.ts";
import type { Room } from "../rooms.ts";
import { typedValue } from "../set.ts";
import { count, printable, scaled } from "../wording.ts";
import { choice, commandBox } from "./controls.ts";
import { decisionList } from "./decision-list.ts";
import type { Query } from "./query.ts";

const LOOK_BACK = 5000;
const LIST_LENGTH = 15;
const MODES = {
  off: "off",
  shadow: "shadow (it only records)",
  enforce: "enforce (it skips)",
} as const;

/** A room's setting, and the decisions whose scores were held against it. */
interface Threshold {
  readonly key: string;
  readonly title: string;
  readonly scale: number;
  readonly scored: readonly StoredDecision[];
}

async function thresholdsOf({ ledger, selection, runtime }: ToolRequest): Promise<Threshold[]> {
  const scored = await ledger.query(
    storedDecision,
    `SELECT ${DECISION_COLUMNS} FROM (SELECT * FROM decisions WHERE {rows} ORDER BY at DESC LIMIT ${LOOK_BACK})
      WHERE score IS NOT NULL AND threshold IS NOT NULL`,
    selection,
  );
  const { roomKey: key = "", scale = 1 } = runtime.logic.threshold ?? {};
  return [
    {
      key,
      scale,
      title: "The classifier's threshold",
      scored: scored.filter(({ reason }) => reason.startsWith("classifier_")),
    },
    {
      key: "localThreshold",
      scale: 1,
      title: "The local guess's threshold",
      scored: scored.filter(({ reason }) => reason === "local_guess"),
    },
  ];
}

function effectOf(
  request: ToolRequest,
  room: Room,
  { key, scale, scored }: Threshold,
  value: number,
): Html {
  const turned = scored.filter(
    ({ score = 0, verdict }) => score >= value / scale - 1e-9 !== (verdict === "speak"),
  );
  const answered = turned.filter(({ verdict }) => verdict === "skip").length;
  const mended = turned.filter(({ mark }) => mark === "wrong" || mark === "likely_miss").length;
  const before = keysSetAt(request.runtime.services.settings, placeOfRoom(room.id))[key];
  const isApplied = before === value;
  const undo =
    before === undefined || isApplied ? ["unset", key] : ["set", key, typedValue(before)];
  return safe`<p role="status">At <b>${String(value)}</b>, of ${count(scored.length, "past decision")}, ${count(answered)} more would be answered and ${count(turned.length - answered)} more skipped. That mends ${count(mended, "marked mistake")}.</p>${[
    isApplied
      ? safe`<p>This is the room's own value now.</p>`
      : commandBox(
          "To apply it:",
          commandFor(request, room.id, ["set", key, String(value)]),
          "apply",
        ),
    commandBox("To undo it:", commandFor(request, room.id, undo), "undo"),
    decisionList(request, turned.slice(0, LIST_LENGTH)),
    turned.length > LIST_LENGTH && safe`<p>Only the latest ${String(LIST_LENGTH)} are listed.</p>`,
  ]}`;
}

async function thresholdSection(request: ToolRequest, room: Room, query: Query): Promise<Html> {
  const all = await thresholdsOf(request);
  const usable = all.filter(({ key, scored }) => key !== "" && scored.length > 0);
  const threshold = usable.find(({ key }) => key === query.setting) ?? usable[0];
  if (!threshold) {
    const { key = "", scale = 1 } = all[0] ?? {};
    const start =
      key !== "" &&
      commandBox(
        "This asks the classifier for scores from now on:",
        commandFor(request, room.id, ["set", key, String(scale / 2)]),
      );
    return section(
      "Threshold",
      safe`<p>No decision here has a score, so there is nothing to try yet.</p>${start}`,
    );
  }
  const { key, title, scale, scored } = threshold;
  const set = request.runtime.logic.roomKeys?.at(placeOfRoom(room.id))[key];
  const current = typeof set === "number" ? set : scaled(scored[0]?.threshold ?? 0, scale);
  const [min, step] = scale === 1 ? [0, 0.01] : [1, 1];
  const value = Math.min(scale, Math.max(min, query.value ?? current));
  return section(
    `Threshold in ${printable(room.name)}`,
    safe`${
      usable.length > 1 &&
      choice(
        "setting",
        "Setting",
        usable.map((each) => [each.key, each.title]),
        key,
      )
    }
      <label>${title}, now ${String(current)}. Lower answers more.<input type="range" id="value" name="value" min="${String(min)}" max="${String(scale)}" step="${String(step)}" value="${String(value)}"></label>
      <div id="live">${effectOf(request, room, threshold, value)}</div>`,
  );
}

function modeSection(request: ToolRequest, { id, name, mode }: Room): Html {
  const others = Object.entries(MODES).filter(([each]) => each !== mode);
  return section(
    `Mode in ${printable(name)}`,
    safe`<p>It is ${MODES[mode]}.</p>${others.map(([each, words]) => commandBox(`To switch to ${words}:`, commandFor(request, id, ["set", "mode", each]), each))}`,
    "With the gate off or in shadow, the agent answers every line there.",
  );
}

export async function tuneView(
  request: ToolRequest,
  query: Query,
  room: Room | undefined,
): Promise<Html> {
  if (!room) return section("Tune", undefined, "No group has written yet.");
  return safe`<main>${[await thresholdSection(request, room, query), modeSection(request, room)]}</main>`;
}
