import { count, scaled, THRESHOLDS, valueAt } from "@openclaw-gates/gate-core/internal";
import {
  change,
  choice,
  DECISION_COLUMNS,
  decisionEntry,
  type Html,
  safe,
  section,
  type StoredDecision,
  storedDecision,
  type ViewRequest,
} from "@openclaw-gates/gate-core/tools";
import { requireRoom } from "../changes.ts";

const LOOK_BACK = 5000;
const LIST_LENGTH = 15;

/** A room's setting, and the decisions whose scores were held against it. */
interface Threshold {
  readonly key: string;
  readonly title: string;
  readonly scale: number;
  readonly scored: readonly StoredDecision[];
}

async function thresholdsOf({ ledger, selection, runtime }: ViewRequest): Promise<Threshold[]> {
  const scored = await ledger.query(
    storedDecision,
    `SELECT ${DECISION_COLUMNS} FROM (SELECT * FROM decisions WHERE {rows} ORDER BY at DESC LIMIT ${LOOK_BACK})
      WHERE score IS NOT NULL AND threshold IS NOT NULL`,
    selection,
  );
  const { roomKey: key = "", scale = 1 } = runtime.logic.threshold ?? {};
  return [
    {
      ...{ key, scale, title: "The classifier's threshold" },
      scored: scored.filter(({ reason }) => reason.startsWith("classifier_")),
    },
    {
      ...{ key: "localThreshold", scale: 1, title: "The local guess's threshold" },
      scored: scored.filter(({ reason }) => reason === "local_guess"),
    },
  ];
}

function effectOf(request: ViewRequest, threshold: Threshold, value: number, now: number): Html {
  const { key, scale, scored } = threshold;
  const speaksAt = (at: number, { score = 0 }: StoredDecision): boolean =>
    score >= at / scale - 1e-9;
  const turned = scored.filter((each) => speaksAt(value, each) !== speaksAt(now, each));
  const answered = turned.filter((each) => speaksAt(value, each)).length;
  // A mark says which verdict was wanted, whatever the threshold was at that time.
  const isMended = (each: StoredDecision): boolean =>
    speaksAt(value, each) === ((each.verdict === "speak") === (each.mark === "right"));
  const mended = turned.filter((each) => each.mark && isMended(each));
  const broken = turned.filter((each) => each.mark && !isMended(each));
  const listed = [...new Set([...broken, ...mended, ...turned])].slice(0, LIST_LENGTH);
  return safe`<div role="status"><p>At <b>${String(value)}</b>, of ${count(scored.length, "past decision")}, ${count(answered)} more would be answered and ${count(turned.length - answered)} more skipped. That mends ${count(mended.length, "marked mistake")}.</p>${
    broken.length > 0 &&
    safe`<p class="warning">It makes ${count(broken.length, "line")} worse, going against how you marked ${broken.length === 1 ? "it" : "them"}.</p>`
  }</div>${[
    change(request, { label: `Set it to ${value}`, words: ["set", key, String(value)] }),
    safe`<ol class="missed">${listed.map((each) => safe`<li>${decisionEntry(request, each)}</li>`)}</ol>`,
    turned.length > LIST_LENGTH &&
      safe`<p>Only ${String(LIST_LENGTH)} are listed, the marked ones first.</p>`,
  ]}`;
}

export async function thresholdSection(request: ViewRequest): Promise<Html> {
  const { query, runtime, where } = request;
  const heading = `Threshold in ${where}`;
  const all = await thresholdsOf(request);
  const usable = all.filter(({ key, scored }) => key !== "" && scored.length > 0);
  const threshold = usable.find(({ key }) => key === query.setting) ?? usable[0];
  const own = runtime.logic.roomKeys?.at(requireRoom(request)) ?? {};
  if (!threshold) {
    const { key = "", scale = 1 } = all[0] ?? {};
    const start =
      key !== "" &&
      own[key] === undefined &&
      change(request, {
        label: "Ask the classifier for scores from now on",
        words: ["set", key, String(scale / 2)],
      });
    return section(
      heading,
      safe`<p>No decision here has a score, so there is nothing to try yet.</p>${start}`,
    );
  }
  const { key, title, scale, scored } = threshold;
  const [min, step] = scale === 1 ? [0, 0.01] : [1, 1];
  const now =
    [own[key], configuredValue(request, key)].find((each) => typeof each === "number") ??
    scaled(scored[0]?.threshold ?? 0, scale);
  const asked = Number(query.value);
  const value = Number.isFinite(asked) ? Math.min(scale, Math.max(min, asked)) : now;
  const titles = usable.map((each) => [each.key, each.title] as const);
  return section(heading, [
    usable.length > 1 && choice("setting", "Setting", titles, key),
    safe`<label id="slider">${title}, now ${String(now)}. Lower answers more.<input type="range" id="value" name="value" min="${String(min)}" max="${String(scale)}" step="${String(step)}" value="${String(value)}"></label>`,
    value === now
      ? safe`<p>Move it to see which past decisions would turn.</p>`
      : effectOf(request, threshold, value, now),
  ]);
}

/** What a room without a value of its own follows. Its last decision may be from before an undo. */
function configuredValue({ runtime }: ViewRequest, key: string): unknown {
  const { roomKey, setting = key } = runtime.logic.threshold ?? {};
  return key === roomKey ? valueAt({ ...runtime.config }, setting.split(".")) : THRESHOLDS.guess;
}
