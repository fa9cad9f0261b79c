import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import * as z from "zod";

export const NODE_MODULES = resolve(import.meta.dirname, "../../../../node_modules");

/** OPENCLAW_TESTBED_HOST names the package folder of another OpenClaw version to run. */
export const HOST = resolve(process.env["OPENCLAW_TESTBED_HOST"] || join(NODE_MODULES, "openclaw"));

function hostVersion(): string {
  const text = readFileSync(join(HOST, "package.json"), "utf8");
  return z.object({ version: z.string() }).parse(JSON.parse(text)).version;
}

export function isHostBefore(release: string): boolean {
  return hostVersion().localeCompare(release, "en", { numeric: true }) < 0;
}

/** The release of a channel's official plugin that goes with the host. */
export function officialPlugin(channel: string): string {
  return `npm:@openclaw/${channel}@${hostVersion()}`;
}
