import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import * as z from "zod";

export const NODE_MODULES = resolve(import.meta.dirname, "../../../../node_modules");

/** OPENCLAW_TESTBED_HOST names the package folder of another OpenClaw version to run. */
export const HOST = resolve(process.env["OPENCLAW_TESTBED_HOST"] || join(NODE_MODULES, "openclaw"));

export function isHostBefore(release: string): boolean {
  const text = readFileSync(join(HOST, "package.json"), "utf8");
  const { version } = z.object({ version: z.string() }).parse(JSON.parse(text));
  return version.localeCompare(release, "en", { numeric: true }) < 0;
}
