import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { createRig, fakeRouter, initRepository, type Rig } from "../rig.test-support.ts";

const ENDED = /: (?:done|failed|not started)/u;

/** A home of the test's own, outside /tmp, with the repository `shop` in it. */
export interface Home {
  readonly path: string;
  readonly git: ReturnType<typeof initRepository>;
  /** Writes files that may be run, by their paths in the home. */
  put(files: Readonly<Record<string, string>>): void;
  /** The router with the sandbox at its default. */
  open(config?: object, agent?: string): Rig & { run(script: string): Promise<string> };
}

export function createHome(): Home {
  const path = mkdtempSync("/var/tmp/gates-home-");
  vi.stubEnv("HOME", path);
  vi.stubEnv("XDG_CONFIG_HOME", undefined);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(path, { recursive: true });
  });
  return {
    path,
    git: initRepository(join(path, "shop")),
    put(files) {
      for (const [name, text] of Object.entries(files)) {
        mkdirSync(dirname(join(path, name)), { recursive: true });
        writeFileSync(join(path, name), text, { mode: 0o755 });
      }
    },
    open(config = {}, agent = "claude") {
      const fake = fakeRouter();
      const host = {
        privatePaths: () => [join(path, ".openclaw"), join(path, "shop/gateway.json")],
        workspaceOf: () => join(path, ".openclaw/workspace"),
      };
      const usual = {
        backendMode: "router-acp",
        sandbox: undefined,
        repos: { shop: join(path, "shop") },
        harnesses: { [agent]: { command: fake.acpCommand } },
        sandboxPaths: { write: [fake.folder] },
      };
      const rig = createRig({ ...usual, ...config }, { fake, host });
      return Object.assign(rig, {
        // By command, since the reader need not take a shell line for a task.
        async run(script: string) {
          const first = await rig.command(`run [sh ${script}; true]`);
          return ENDED.test(first) ? first : (await rig.nextReply(ENDED)).text;
        },
      });
    },
  };
}
