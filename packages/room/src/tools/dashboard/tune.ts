import {
  change,
  type Html,
  safe,
  section,
  TOOLS,
  type View,
  type ViewRequest,
} from "@openclaw-gates/gate-core/tools";
import { inWords, snoozeLeftMs } from "../../attention/snooze.ts";
import { nextUndo, snooze, undo } from "../changes.ts";
import { thresholdSection } from "./threshold.ts";

const MODES = {
  enforce: ["Switch it on", "The gate is on, and skips what is not for the agent."],
  shadow: ["Only watch", "The gate is only watching: it notes what it would skip."],
  off: ["Switch it off", "The gate is off."],
} as const;
const SNOOZES = { "1h": "1 hour", "8h": "8 hours", "24h": "a day" } as const;

function modeSection(request: ViewRequest): Html {
  const { mode } = request.runtime.modeAt(request.place);
  const others = Object.entries(MODES)
    .filter(([each]) => each !== mode)
    .map(([each, [label]]) => change(request, { label, words: ["set", "mode", each] }));
  return section(
    `Mode in ${request.where}`,
    safe`<p>${MODES[mode][1]}</p><div class="buttons">${others}</div>`,
    "With no gate on, the agent answers everything there.",
  );
}

function snoozeSection(request: ViewRequest): Html {
  const { runtime, place, where, canAct } = request;
  const leftMs = snoozeLeftMs(runtime.services, place);
  const offers = Object.entries(SNOOZES)
    .slice(0, canAct ? undefined : 1)
    .map(([time, words]) =>
      change(request, { label: `Snooze for ${words}`, words: ["snooze", time] }),
    );
  return section(
    `Snooze in ${where}`,
    leftMs > 0
      ? safe`<p>Snoozed for another ${inWords(leftMs)}.</p>${change(request, { label: "End the snooze", words: ["snooze", "off"] })}`
      : safe`<p>A snoozed agent answers only when somebody calls it.</p><div class="buttons">${offers}</div>`,
    runtime.modeAt(place).mode !== "enforce" && "A snooze has no effect until the gate is on.",
  );
}

async function draw(request: ViewRequest): Promise<Html> {
  const next = nextUndo(request);
  const undoing =
    next &&
    section(
      `Last change in ${request.where}`,
      change(request, { label: `Undo: ${next}`, words: ["undo"] }),
    );
  return safe`<main>${await thresholdSection(request)}<div class="stack" id="switches">${[modeSection(request), snoozeSection(request), undoing]}</div></main>`;
}

export const TUNE: View = {
  label: "Tune",
  drawnFor: "chosen",
  needsRoom: true,
  draw,
  actions: {
    set(request) {
      TOOLS.set.run(request);
      return `Set ${request.args.words?.join(" to ")} in ${request.where}. Tune can undo it.`;
    },
    undo: (request) => undo(request).lines.join(" "),
    async snooze(request) {
      await snooze(request);
      const leftMs = snoozeLeftMs(request.runtime.services, request.place);
      return `${leftMs > 0 ? `Snoozed for ${inWords(leftMs)}` : "The snooze has ended"} in ${request.where}.`;
    },
  },
};
