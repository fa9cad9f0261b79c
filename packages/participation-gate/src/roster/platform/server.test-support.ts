import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer, type IncomingHttpHeaders, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import {
  calculateJwkThumbprint,
  EmbeddedJWK,
  exportJWK,
  generateKeyPair,
  type JWTPayload,
  jwtVerify,
} from "jose";

const SCOPE = "participation-context:read";
const ISSUER = "https://issuer.example/auth";
const STATIC_TOKEN = "prototype-token";

interface Answer {
  readonly status: number;
  readonly body?: unknown;
  readonly headers?: Record<string, string>;
}

/** A platform on loopback that verifies all it is sent, with one enrolled runtime. */
export interface Platform {
  readonly env: Record<string, string>;
  readonly keyFile: string;
  readonly requests: { path: string; headers: IncomingHttpHeaders; status: number }[];
  roster: unknown;
  /** Merged into each grant. */
  grant: object;
  /** Demanded in each proof. */
  nonce?: string;
  /** Given in place of the roster. */
  fault?: Answer;
  revokeTokens(): void;
  stop(): Promise<void>;
}

function demand(condition: unknown): asserts condition {
  if (!condition) throw new Error("refused");
}

export async function startPlatform(roster: unknown, now = Date.now): Promise<Platform> {
  const { privateKey, publicKey } = await generateKeyPair("ES256", { extractable: true });
  const jwk = { ...(await exportJWK(privateKey)), alg: "ES256", use: "sig", kid: "enrolled-key" };
  const stateDir = await mkdtemp(join(tmpdir(), "platform-"));
  const keyFile = join(stateDir, "oct8-secrets", "private-key.jwk");
  await mkdir(dirname(keyFile));
  await writeFile(keyFile, JSON.stringify(jwk));
  const clientId = randomUUID();
  const usedIds = new Set<string>();
  const tokens = new Set<string>();

  const fresh = (): object => ({
    algorithms: ["ES256"],
    maxTokenAge: 60,
    currentDate: new Date(now()),
  });
  function useOnce({ jti }: JWTPayload): void {
    demand(jti && !usedIds.has(jti));
    usedIds.add(jti);
  }

  async function proofOf(request: IncomingMessage, path: string): Promise<JWTPayload> {
    const options = { ...fresh(), typ: "dpop+jwt" };
    const proof = await jwtVerify(String(request.headers.dpop), EmbeddedJWK, options);
    const key = proof.protectedHeader.jwk ?? {};
    demand(!("d" in key));
    demand((await calculateJwkThumbprint(key)) === (await calculateJwkThumbprint(jwk)));
    demand(proof.payload.htm === request.method && proof.payload.htu === ISSUER + path);
    useOnce(proof.payload);
    return proof.payload;
  }

  async function grantToken(request: IncomingMessage, path: string): Promise<Answer> {
    const form = new URLSearchParams(await text(request));
    const proof = await proofOf(request, path);
    const claims = { ...fresh(), issuer: clientId, subject: clientId, audience: ISSUER + path };
    const assertion = await jwtVerify(form.get("client_assertion") ?? "", publicKey, claims);
    useOnce(assertion.payload);
    demand(assertion.protectedHeader.kid === jwk.kid);
    demand(assertion.payload.exp === (assertion.payload.iat ?? 0) + 60);
    demand(request.headers["content-type"]?.startsWith("application/x-www-form-urlencoded"));
    demand(form.get("grant_type") === "client_credentials" && form.get("client_id") === clientId);
    demand(
      form.get("client_assertion_type") ===
        "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
    );
    demand(form.get("scope") === SCOPE);
    if (platform.nonce && proof.nonce !== platform.nonce) {
      const headers = { "dpop-nonce": platform.nonce };
      return { status: 400, headers, body: { error: "use_dpop_nonce" } };
    }
    const token = randomUUID();
    tokens.add(token);
    const grant = { access_token: token, token_type: "DPoP", scope: SCOPE, expires_in: 600 };
    return { status: 200, body: { ...grant, ...platform.grant } };
  }

  async function giveRoster(request: IncomingMessage, path: string): Promise<Answer> {
    const [scheme, token = ""] = request.headers.authorization?.split(" ") ?? [];
    if (scheme === "Bearer") {
      demand(token === STATIC_TOKEN && request.headers["x-velanir-coworker-id"]);
    } else {
      const proof = await proofOf(request, path);
      demand(scheme === "DPoP" && tokens.has(token));
      demand(proof.ath === createHash("sha256").update(token).digest("base64url"));
      if (platform.nonce && proof.nonce !== platform.nonce) {
        const challenge = { "www-authenticate": 'DPoP error="use_dpop_nonce"' };
        return { status: 401, headers: { ...challenge, "dpop-nonce": platform.nonce } };
      }
    }
    return platform.fault ?? { status: 200, body: platform.roster };
  }

  const server = createServer((request, response) => {
    const path = request.url?.split("?")[0] ?? "";
    const handle = path === "/v1/runtime/token" ? grantToken : giveRoster;
    void handle(request, path)
      .catch((): Answer => ({ status: 401 }))
      .then(({ status, headers, body }) => {
        platform.requests.push({ path, headers: request.headers, status });
        response.writeHead(status, headers).end(JSON.stringify(body));
      });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const platform: Platform = {
    env: {
      OCT8_API_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      OCT8_RUNTIME_TOKEN_ISSUER: ISSUER,
      OCT8_RUNTIME_IDENTITY_ID: clientId,
      OCT8_RUNTIME_STATE_DIR: stateDir,
      OCT8_COWORKER_ID: "cw/1",
      OCT8_PARTICIPATION_CONTEXT_TOKEN: STATIC_TOKEN,
    },
    keyFile,
    requests: [],
    roster,
    grant: {},
    revokeTokens: () => tokens.clear(),
    async stop() {
      server.close();
      server.closeAllConnections();
      await rm(stateDir, { recursive: true, force: true });
    },
  };
  return platform;
}
