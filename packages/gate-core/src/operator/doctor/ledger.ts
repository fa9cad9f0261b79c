import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { basename, dirname } from "node:path";
import * as z from "zod";
import type { Check } from "../../gate/gate.ts";
import { SET_ASIDE_MARK } from "../../store/ledger/file.ts";
import { LedgerError } from "../../store/ledger/problem.ts";
import { FORMAT_VERSION } from "../../store/ledger/schema.ts";
import { inTerminal } from "../details.ts";
import { type ToolRequest, ledgerFileOf } from "../request.ts";

const name = "ledger";

/** Reads every page, and writes one. A fault is thrown, as from any other query. */
export async function checkLedger(request: ToolRequest): Promise<Check[]> {
  const { runtime, ledger, ledgerProblem } = request;
  const path = ledgerFileOf(runtime);
  if (path === undefined) {
    const detail = "It is off, so nothing shows whether the gate is asked or what it decides.";
    const fix = `openclaw config set plugins.entries.${runtime.gate.id}.config.ledger.enabled true`;
    const summary = "The gate keeps no record, so it cannot show what it decided or saved.";
    return [{ name, status: "warn", summary, step: inTerminal(fix), detail, fix }];
  }
  // `currentFaults` reports these.
  if (ledgerProblem ?? runtime.services.ledger.problem?.()) return [];
  if (!existsSync(path)) return [];

  const [found] = await ledger.query(
    z.object({ quick_check: z.string() }),
    "PRAGMA quick_check(1)",
  );
  if (found?.quick_check !== "ok")
    throw new LedgerError("some of its pages are damaged", "damaged");
  await ledger.query(z.never(), `PRAGMA user_version = ${FORMAT_VERSION}`);

  const megabytes = Math.ceil((await stat(path)).size / 2 ** 20);
  const files = await readdir(dirname(path));
  if (!files.some((file) => file.startsWith(basename(path) + SET_ASIDE_MARK))) {
    const detail = `It can be read and written, and takes up to ${megabytes} MB.`;
    return [{ name, status: "ok", detail }];
  }
  const detail = "An earlier ledger was damaged and set aside, so its decisions are not counted.";
  const fix = `Check the disk, then delete ${path}${SET_ASIDE_MARK}*.`;
  const summary =
    "The gate's record was damaged, so it has begun a new one. Its figures start there.";
  return [{ name, status: "warn", summary, detail, fix }];
}
