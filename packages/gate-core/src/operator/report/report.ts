import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { CommandError } from "../../gate/command.ts";
import { terminalPrefix } from "../../gate/way-back.ts";
import { commandFor, remedyWords } from "../commands.ts";
import { type ToolRequest, requireLedger, type Result } from "../request.ts";
import { count } from "../wording.ts";
import { readReport } from "./data.ts";

/** Writes the page, by default over the last one in the gate's own folder. */
export async function report(request: ToolRequest): Promise<Result> {
  requireLedger(request);
  const { runtime, ledger, selection, where } = request;
  const { gate, logic, services } = runtime;
  const path = resolve(request.args.out ?? join(services.host?.stateDir ?? "", "report.html"));
  // The charting library is large, and no other command needs it.
  const [data, { renderPage }] = await Promise.all([
    readReport(ledger, selection, runtime.reasons),
    import("./page.ts"),
  ]);
  const source = selection.rooms ? (request.roomName ?? where) : `all ${runtime.kind.place}s`;
  const page = renderPage({
    ...{ ...data, gate, source, threshold: logic.threshold },
    labelOf: (room) => runtime.engine.roomNames.labelOf(room),
    remedyOf(decision) {
      const remedy = logic.remedyFor?.(decision);
      const inTerminal = {
        runtime,
        audience: { ...request.audience, prefix: terminalPrefix(gate) },
      };
      const { room } = decision;
      return (
        remedy && {
          words: `This ${remedy.effect}:`,
          code: commandFor(inTerminal, room, remedyWords(runtime, room, remedy)),
        }
      );
    },
  });
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await writeFile(path, page, { mode: 0o600 });
  } catch (error) {
    throw new CommandError(
      `The report cannot be written (${String(error)}). Check that folder and its disk.`,
    );
  }
  const { judged } = data.figures;
  return {
    data: { path, judged },
    lines: [`Wrote a report on ${count(judged, "decision")} in ${where} to ${path}`],
  };
}
