import { LRUCache } from "lru-cache";
import { CommandError } from "../../gate/command.ts";
import { placeOfRoom } from "../../model/place.ts";
import { type Advice, adviceFor } from "../advice.ts";
import { settingWords } from "../commands.ts";
import { DECISION_COLUMNS, recallLine, type StoredDecision, storedDecision } from "../decisions.ts";
import { type Html, safe, section } from "../report/html.ts";
import { requireLedger, type Result } from "../request.ts";
import { count } from "../wording.ts";
import { right, wrong } from "../wrong.ts";
import { acting, change, commandBox } from "./controls.ts";
import { decisionEntry } from "./entry.ts";
import type { View, ViewRequest } from "./view.ts";

const LIST_LENGTH = 25;
const LOOK_BACK = 2000;
const MARK_WORDS = { right: "Right", wrong: "Wrong" } as const;

/**
 * Likely misses, then matters of judgement: a close score, or a bare answer. A skip counts double.
 * What the reader has just marked stays in the list.
 */
const DOUBTFUL = `SELECT * FROM (
    SELECT ${DECISION_COLUMNS}, -1 AS certainty FROM decisions INDEXED BY decisions_marked
      WHERE mark IS NOT NULL AND mark = 'likely_miss' AND {rows} ORDER BY at DESC LIMIT ${LOOK_BACK}
  ) UNION ALL SELECT * FROM (
    SELECT ${DECISION_COLUMNS}, ifnull(abs(score - threshold), 0.3) * iif(verdict = 'skip', 1, 2)
      + iif(step = 'classifier', 0, 0.5) AS certainty
    FROM (SELECT * FROM decisions WHERE {rows} ORDER BY at DESC LIMIT ${LOOK_BACK})
    WHERE iif(id IN (SELECT value FROM json_each($touched)), mark IS NOT 'likely_miss',
      mark IS NULL AND (step = 'classifier' OR score IS NOT NULL))
  ) ORDER BY certainty, at DESC`;

/** A trial takes tenths of a second, and the page is drawn again with each new line. */
const advised = new LRUCache<string, Advice>({ max: 200, ttl: 600_000 });

const keyOf = ({ runtime }: ViewRequest, id: number | ""): string =>
  `mark.${runtime.gate.id}.${id}`;

/** Where the page cannot act, the reader's marks wait in its query until a command has saved them. */
function markOf(request: ViewRequest, { id, mark }: StoredDecision): string | undefined {
  return (!request.canAct && request.query[keyOf(request, id)]) || mark;
}

export function markButtons(request: ViewRequest, decision: StoredDecision): Html {
  const { id, room } = decision;
  const name = keyOf(request, id);
  const buttons = Object.entries(MARK_WORDS).map(([mark, label]) => {
    const isPressed = markOf(request, decision) === mark;
    const words = [mark, String(id), ...(isPressed ? ["undo"] : [])];
    const act = request.canAct && acting({ gate: request.runtime.gate.id, room, words });
    return safe`<button id="${name}.${mark}" name="${name}" value="${isPressed ? "" : mark}" data-key="${mark.charAt(0)}" aria-pressed="${String(isPressed)}"${act}>${label}</button>`;
  });
  return safe`<div class="buttons">${buttons}</div>`;
}

async function adviceOn(request: ViewRequest, decision: StoredDecision): Promise<Html> {
  const { runtime } = request;
  const place = placeOfRoom(decision.room);
  const settings = [runtime.logic.roomKeys?.at(place), runtime.logic.describe?.(place)];
  const key = JSON.stringify([runtime.gate.id, decision.id, decision.at, settings]);
  const advice = advised.get(key) ?? (await adviceFor(request, [decision]))[0];
  advised.set(key, advice);
  const words = advice?.setting && settingWords(advice.setting);
  return safe`<div class="advice"><p>${advice?.words}</p>${words && change(request, { label: "Change that setting", words, room: decision.room })}</div>`;
}

function unsavedMarks(request: ViewRequest, touched: readonly StoredDecision[]): Html {
  const unsaved = touched.filter((decision) => markOf(request, decision) !== decision.mark);
  const commands = Object.keys(MARK_WORDS).flatMap((mark) => {
    const ids = unsaved.filter((each) => markOf(request, each) === mark).map(({ id }) => id);
    return ids.length > 0 ? `${request.audience.prefix} ${mark} ${ids.join(" ")}` : [];
  });
  const label = "Not saved yet. Press s to copy this, and run it on the gateway's machine:";
  const id = `unsaved-${request.runtime.gate.id}`;
  return safe`<div class="pinned">${commands.length > 0 && commandBox(label, commands.join("; "), id)}</div>`;
}

async function draw(request: ViewRequest): Promise<Html> {
  requireLedger(request);
  const { ledger, selection, runtime, query } = request;
  const prefix = keyOf(request, "");
  const ids = Object.keys(query).flatMap((key) =>
    key.startsWith(prefix) && query[key] ? Number(key.slice(prefix.length)) : [],
  );
  const all = await ledger.query(storedDecision, DOUBTFUL, selection, {
    touched: JSON.stringify(ids),
  });
  const legible = all.filter((decision) => decision.text ?? recallLine(runtime, decision));
  const touched = legible.filter(({ id }) => ids.includes(id));
  const open = legible.filter(({ id }) => !ids.includes(id));
  const listed = legible.filter((each) => open.indexOf(each) < LIST_LENGTH);
  if (all.length === 0 && !runtime.kind.followsRoom) return safe``;

  const items: Html[] = [];
  for (const decision of listed) {
    const isWrong = runtime.logic.roomKeys && markOf(request, decision) === "wrong";
    items.push(
      safe`<li id="${keyOf(request, decision.id)}" tabindex="-1" data-decision>${decisionEntry(request, decision)}${markButtons(request, decision)}${isWrong && (await adviceOn(request, decision))}</li>`,
    );
  }
  const hidden = all.length - legible.length;
  const notes = [
    all.length === 0 && "Nothing is in doubt here.",
    open.length > LIST_LENGTH &&
      `These are the ${LIST_LENGTH} most doubtful. More follow as you mark them.`,
    hidden > 0 &&
      `${count(hidden, "doubtful decision")} cannot be judged, because the text is no longer in memory. To keep text from now on, also over a restart, set ledger.includeText to true in the config of ${runtime.gate.id}.`,
  ];
  const keys = safe`<p class="keys">Press <kbd>r</kbd> for right, <kbd>w</kbd> for wrong, and <kbd>j</kbd> or <kbd>k</kbd> to move.</p>`;
  return section(
    `Most likely to be wrong: ${runtime.gate.name}`,
    items.length > 0 &&
      safe`${keys}${unsavedMarks(request, touched)}<ol class="missed">${items}</ol>`,
    notes.filter(Boolean).join(" "),
  );
}

/** The pressed button shows a mark, so there is nothing more to say. */
function requireMarked({ outcome }: Result): string {
  if (outcome) throw new CommandError("That decision is no longer stored, so nothing was marked.");
  return "";
}

export const REVIEW: View = {
  label: "Review",
  drawnFor: "each",
  draw,
  actions: {
    wrong: async (request) => requireMarked(await wrong(request)),
    right: async (request) => requireMarked(await right(request)),
  },
};
