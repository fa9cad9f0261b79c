import { mkdir } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { terminalPrefix } from "../../gate/way-back.ts";
import { adviceFor } from "../advice.ts";
import { commandFor, settingWords } from "../commands.ts";
import { type ToolRequest, requireLedger, type Result } from "../request.ts";
import { ownFigures } from "../stats.ts";
import { count } from "../wording.ts";
import { readReport } from "./data.ts";
import { writeReport } from "./file.ts";

/** Writes the page, by default over the last one in the gate's own folder. */
export async function report(request: ToolRequest): Promise<Result> {
  requireLedger(request);
  const { runtime, ledger, selection, where } = request;
  const { gate, logic, services } = runtime;
  const path = resolve(request.args.out ?? join(services.host?.stateDir ?? "", "report.html"));
  // The charting library is large, and no other command needs it.
  const [data, { renderPage }] = await Promise.all([
    readReport(ledger, selection, runtime.reasons, services.timeZone()),
    import("./page.ts"),
  ]);
  const source = selection.rooms ? (request.roomName ?? where) : `all ${runtime.kind.place}s`;
  const advice = logic.settingsToTry ? await adviceFor(request, data.marked) : [];
  const inTerminal = { runtime, audience: { ...request.audience, prefix: terminalPrefix(gate) } };
  const page = renderPage({
    ...{ ...data, gate, source, threshold: logic.threshold },
    own: await ownFigures(request),
    labelOf: (room) => runtime.engine.roomNames.labelOf(room),
    remedyOf(decision) {
      const found = advice[data.marked.indexOf(decision)];
      if (!found?.setting) return found;
      const command = commandFor(inTerminal, decision.room, settingWords(found.setting));
      return { words: found.words, commands: { "In a terminal": command } };
    },
  });
  // If the folder cannot be made, writing says why.
  await mkdir(dirname(path), { recursive: true, mode: 0o700 }).catch(() => undefined);
  writeReport(path, page, "--out");
  const { judged } = data.figures;
  return {
    data: { path, judged },
    lines: [`Wrote a report on ${count(judged, "decision")} in ${where} to ${path}`],
  };
}
