import { readFile, stat } from "node:fs/promises";
import { isAbsolute } from "node:path";
import { parseJson } from "@openclaw-gates/gate-core/internal";
import * as z from "zod";
import { type Captured, describeExit } from "../../process/capture.ts";
import { fail, type Finding, ok } from "../checks.ts";
import { findJson } from "./find-json.ts";

const MAX_CONFIG_BYTES = 2 ** 20;
const BY_HAND = "Run routerCommand with --health by hand to see why.";

const report = z.union([
  z.object({ status: z.string() }).transform(({ status }) => status),
  z
    .object({ healthy: z.boolean() })
    .transform(({ healthy }) => (healthy ? "healthy" : "unhealthy")),
]);

export async function checkConfigFile(path: string | undefined): Promise<Finding> {
  if (!path) return ok("no config file is set");
  const facts = isAbsolute(path) ? await stat(path).catch(() => undefined) : undefined;
  const isReadable = facts?.isFile() && facts.size <= MAX_CONFIG_BYTES;
  const bytes = isReadable ? await readFile(path).catch(() => undefined) : undefined;
  if (!bytes) {
    return fail(
      `${path} cannot be read`,
      "Set routerConfigPath to the absolute path of a JSON file under 1 MB.",
    );
  }
  // The parser's own message would quote the file, which may hold keys.
  return z.object({}).safeParse(parseJson(new TextDecoder().decode(bytes))).success
    ? ok(path)
    : fail(`${path} is not a JSON object`, "Correct its syntax, and save it as UTF-8.");
}

/** The router exits 0 in every state, so only what it prints counts. */
export function readHealth(captured: Captured, timedOut: boolean): Finding {
  if (timedOut) return fail("--health did not answer in time", BY_HAND);
  if (captured.exit !== 0) return fail(`--health ended with ${describeExit(captured)}`, BY_HAND);
  const bareWord = /^\w+$/.exec(captured.stdout.trim())?.[0];
  const status = (findJson(captured.stdout, report) ?? bareWord)?.toLowerCase().slice(0, 40);
  if (status === undefined)
    return fail("--health printed no status", 'It must print JSON such as {"status": "healthy"}.');
  if (status === "healthy" || status === "ok")
    return {
      ...ok(`the router is ${status}`),
      summary: "The router's command starts and answers.",
    };
  const finding = fail(`the router is ${status}`, BY_HAND);
  return status === "degraded" ? { ...finding, status: "warn" } : finding;
}
