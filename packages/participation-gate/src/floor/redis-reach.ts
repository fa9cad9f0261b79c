import { readFile } from "node:fs/promises";
import { isIP } from "node:net";
import { GateFailure } from "@openclaw-gates/gate-core";
import type { RedisOptions } from "iovalkey";
import type { ParticipationConfig } from "../config.ts";

const SENTINEL_PORT = 26_379;

/** What the floor's config says of the way to its server, beside the URL. */
export type RedisReach = Pick<ParticipationConfig["floor"], "caFile" | "sentinel">;

function addressOf({ hostname, port }: URL): { host: string; port: number } {
  return { host: hostname.replace(/^\[|\]$/g, ""), port: Number(port) || SENTINEL_PORT };
}

function readAuthority(path: string): Promise<Buffer> {
  return readFile(path).catch(() => {
    throw new GateFailure(
      "floor_unavailable",
      "floor.caFile cannot be read, so each gateway may answer",
      "Set floor.caFile to the full path of a PEM file that the gateway's user may read.",
    );
  });
}

/** The client's options for TLS and Sentinel. */
export async function reachOptions(
  url: string,
  { caFile, sentinel }: RedisReach,
): Promise<RedisOptions> {
  const server = new URL(url);
  const isSecure = server.protocol === "rediss:";
  const tls = isSecure ? { ca: caFile ? await readAuthority(caFile) : undefined } : undefined;
  if (sentinel === undefined) {
    // Node sends no server name unasked, and hosted servers that share an address need it.
    const { host } = addressOf(server);
    return { tls: tls && { ...tls, servername: isIP(host) ? undefined : host } };
  }
  const others = (sentinel.others ?? []).map((address) => new URL(`redis://${address}`));
  return {
    name: sentinel.master,
    sentinels: [server, ...others].map(addressOf),
    sentinelPassword: sentinel.password,
    // The old server goes on taking writes for a while, so only the Sentinels can tell.
    failoverDetector: true,
    tls,
    sentinelTLS: tls,
    enableTLSForSentinelMode: isSecure,
  };
}
