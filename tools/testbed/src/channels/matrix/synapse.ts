import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { NODE_MODULES } from "../../gateway/host.ts";
import { freePort, LOOPBACK } from "../../support/loopback.ts";
import type { Config } from "../../support/merge.ts";
import { startProcess } from "../../support/process.ts";

export const SERVER_NAME = "testbed.invalid";

const PROGRAM = join(NODE_MODULES, ".cache/synapse/bin/synapse_homeserver");
const NO_LIMIT = { per_second: 10_000, burst_count: 10_000 };
const WARNINGS_ONLY = {
  version: 1,
  handlers: { console: { class: "logging.StreamHandler" } },
  root: { level: "WARNING", handlers: ["console"] },
};

export interface Synapse {
  readonly url: string;
  stop(): Promise<void>;
}

function serverConfig(dir: string, port: number): Config {
  return {
    server_name: SERVER_NAME,
    signing_key: `ed25519 a_test ${randomBytes(32).toString("base64").replace("=", "")}`,
    macaroon_secret_key: randomBytes(32).toString("hex"),
    listeners: [
      { type: "http", port, bind_addresses: [LOOPBACK], resources: [{ names: ["client"] }] },
    ],
    database: { name: "sqlite3", args: { database: ":memory:" } },
    media_store_path: join(dir, "media"),
    log_config: join(dir, "log.json"),

    // It talks to no other server.
    federation_domain_whitelist: [],
    trusted_key_servers: [],
    report_stats: false,

    presence: { enabled: false },
    push: { enabled: false },
    bcrypt_rounds: 4,
    enable_registration: true,
    enable_registration_without_verification: true,
    rc_message: NO_LIMIT,
    rc_registration: NO_LIMIT,
    rc_room_creation: NO_LIMIT,
    rc_joins: { local: NO_LIMIT },
    rc_joins_per_room: NO_LIMIT,
    rc_invites: { per_room: NO_LIMIT, per_user: NO_LIMIT, per_issuer: NO_LIMIT },
  };
}

/** A real Matrix homeserver on loopback, which keeps nothing. */
export async function startSynapse(): Promise<Synapse> {
  if (!existsSync(PROGRAM)) throw new Error("Synapse is not installed: run .ci/install-synapse");
  const port = await freePort();
  const url = `http://${LOOPBACK}:${port}`;
  const dir = await mkdtemp(join(tmpdir(), "gates-matrix-"));
  // Synapse reads YAML, of which JSON is a part.
  await writeFile(join(dir, "log.json"), JSON.stringify(WARNINGS_ONLY));
  await writeFile(join(dir, "homeserver.json"), JSON.stringify(serverConfig(dir, port)));
  const server = await startProcess(PROGRAM, ["-c", "homeserver.json"], { cwd: dir });

  async function stop(): Promise<void> {
    await server.stop("SIGKILL");
    await rm(dir, { recursive: true, force: true });
  }

  try {
    await server.waitUntil("Synapse to listen", () =>
      fetch(`${url}/health`).then(
        ({ ok }) => ok,
        () => false,
      ),
    );
  } catch (error) {
    await stop();
    throw error;
  }
  return { url, stop };
}
