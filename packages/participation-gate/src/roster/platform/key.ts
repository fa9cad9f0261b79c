import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { link, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type CryptoKey, exportJWK, generateKeyPair, importJWK, type JWK } from "jose";
import * as z from "zod";
import { unavailable } from "./settings.ts";

const KIND = { kty: "EC", crv: "P-256", alg: "ES256", use: "sig" } as const;

const privateJwk = z.object({
  kty: z.literal(KIND.kty),
  crv: z.literal(KIND.crv),
  alg: z.literal(KIND.alg),
  use: z.literal(KIND.use),
  kid: z.string().min(1),
  d: z.string(),
  x: z.string(),
  y: z.string(),
});

export interface SigningKey {
  readonly kid: string;
  readonly privateKey: CryptoKey | Uint8Array;
  readonly publicJwk: JWK;
}

async function createKey(path: string, kid: string): Promise<void> {
  const { privateKey } = await generateKeyPair(KIND.alg, { extractable: true });
  const jwk = { ...(await exportJWK(privateKey)), ...KIND, kid };
  const draft = `${path}.${randomUUID()}`;
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await writeFile(draft, JSON.stringify(jwk), { mode: 0o600, flush: true });
    // A link appears whole, and fails if another process was first.
    await link(draft, path).finally(() => rm(draft));
  } catch {
    if (existsSync(path)) return;
    throw unavailable(`${path} cannot be created`, "Make OCT8_RUNTIME_STATE_DIR writable.");
  }
}

async function readKey(path: string): Promise<SigningKey> {
  try {
    const jwk = privateJwk.parse(JSON.parse(new TextDecoder().decode(await readFile(path))));
    const { kid, x, y } = jwk;
    return { kid, privateKey: await importJWK(jwk), publicJwk: { ...KIND, kid, x, y } };
  } catch {
    throw unavailable(
      `${path} cannot be read as a private ES256 key in JWK form`,
      "Check its permissions, or restore the key that this runtime was enrolled with.",
    );
  }
}

/** The runtime's key, which is made if there is none. An existing file is never replaced. */
export async function loadKey(stateDir: string, keyId: string | undefined): Promise<SigningKey> {
  const path = join(stateDir, "oct8-secrets", "private-key.jwk");
  if (!existsSync(path)) await createKey(path, keyId ?? `oct8-runtime-${randomUUID()}`);
  const key = await readKey(path);
  if (keyId === undefined || keyId === key.kid) return key;
  throw unavailable(
    `OCT8_RUNTIME_KEY_ID is not the id of the key in ${path}`,
    "Set it to that key's kid, or unset it.",
  );
}
