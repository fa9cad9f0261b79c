import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { fixture, readJson } from "./released.ts";
import { startPlugin, type StubHost } from "./stub-host.ts";

// The first plugin to start imports the host's SDK, which is slow on a busy machine.
vi.setConfig({ testTimeout: 120_000 });

/** What the release's `why --json` and `stats --json` said of the folder, by plugin id, and when. */
export const READINGS = readJson(fixture("state-readings.json")) as { at: number };

/** A copy of the released state folder. The clock is set back, or its ledger would have expired. */
export function releasedState(): string {
  const stateDir = mkdtempSync(join(tmpdir(), "gates-compat-"));
  cpSync(fixture("state"), stateDir, { recursive: true });
  vi.useFakeTimers({ now: READINGS.at + 60_000, toFake: ["Date"], shouldAdvanceTime: true });
  onTestFinished(() => {
    vi.useRealTimers();
    rmSync(stateDir, { recursive: true });
  });
  return stateDir;
}

/** Runs a plugin for as long as `use` takes. */
export async function withPlugin(
  id: string,
  options: Parameters<typeof startPlugin>[1],
  use: (host: StubHost) => unknown,
): Promise<void> {
  const host = await startPlugin(id, options);
  try {
    await use(host);
  } finally {
    await host.stop();
  }
}
