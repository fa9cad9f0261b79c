import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pack } from "../../release/src/tarball.ts";
import { PLUGINS } from "../../release/src/workspace.ts";
import { type Measurement, medianOf } from "./measure.ts";

export const PACKAGES = resolve(import.meta.dirname, "../../../packages");

function importMs(plugin: string): number {
  const entry = JSON.stringify(join(PACKAGES, plugin, "dist/index.js"));
  const script = `const t = performance.now(); await import(${entry}); console.log(performance.now() - t);`;
  const run = (): number =>
    Number(execFileSync(process.execPath, ["--input-type=module", "-e", script]));
  return medianOf(7, run);
}

export async function packagesBench(): Promise<Measurement[]> {
  const folder = mkdtempSync(join(tmpdir(), "gates-bench-"));
  const measurements: Measurement[] = [];
  try {
    for (const plugin of PLUGINS) {
      const megabytes = statSync(await pack(plugin, folder)).size / 1e6;
      measurements.push(
        { name: `${plugin}: import, median of 7`, value: importMs(plugin), unit: "ms", limit: 150 },
        { name: `${plugin}: tarball`, value: megabytes, unit: "MB", limit: 40 },
      );
    }
    return measurements;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
