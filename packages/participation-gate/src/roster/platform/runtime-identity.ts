import { createHash, randomUUID } from "node:crypto";
import { type JWTHeaderParameters, type JWTPayload, SignJWT } from "jose";
import * as z from "zod";
import type { Reply, Send } from "./http.ts";
import { loadKey, type SigningKey } from "./key.ts";
import { type Environment, firstSet, required, secureBase, unavailable } from "./settings.ts";

const SCOPE = "participation-context:read";
const TOKEN_PATH = "/v1/runtime/token";
const TOKEN_TIMEOUT_MS = 10_000;
const TOKEN_MARGIN_MS = 30_000;
const ASSERTION_SECONDS = 60;

const grant = z.object({
  access_token: z.string().min(1),
  token_type: z.literal("DPoP"),
  scope: z.literal(SCOPE),
  expires_in: z.number().positive(),
});

const nonceError = z.object({ error: z.literal("use_dpop_nonce") });

/** Makes a request with the headers that prove who is asking. */
export type Authorize = (
  url: URL,
  request: (headers: Record<string, string>) => Promise<Reply>,
) => Promise<Reply>;

interface RuntimeSettings {
  readonly apiUrl: string;
  /** Written into `aud` and `htu`, and never contacted. */
  readonly issuer: string;
  readonly clientId: string;
  readonly stateDir: string;
  readonly keyId: string | undefined;
}

function readSettings(env: Environment): RuntimeSettings {
  if ((firstSet(env.OCT8_SECRETS_MODE) ?? "runtime") !== "runtime") {
    throw unavailable('OCT8_SECRETS_MODE is not "runtime"', 'Set it to "runtime", or unset it.');
  }
  const apiUrl = secureBase("OCT8_API_URL", env.OCT8_API_URL);
  const clientId = required("OCT8_RUNTIME_IDENTITY_ID", env.OCT8_RUNTIME_IDENTITY_ID);
  if (!z.guid().safeParse(clientId).success) {
    throw unavailable("OCT8_RUNTIME_IDENTITY_ID is not a UUID", "Copy it from the platform.");
  }
  const keyId = firstSet(env.OCT8_RUNTIME_KEY_ID);
  if (keyId !== undefined && !/^[\w.:-]{8,160}$/.test(keyId)) {
    throw unavailable("OCT8_RUNTIME_KEY_ID is not valid", "Use 8 to 160 of A-Z a-z 0-9 . _ : -");
  }
  return {
    apiUrl,
    issuer: secureBase("OCT8_RUNTIME_TOKEN_ISSUER", env.OCT8_RUNTIME_TOKEN_ISSUER, apiUrl),
    clientId,
    stateDir: required("OCT8_RUNTIME_STATE_DIR", env.OCT8_RUNTIME_STATE_DIR),
    keyId,
  };
}

/** RFC 9449: a token endpoint asks for a nonce in the body, a resource in a header. */
function asksForNonce({ headers, json }: Reply): boolean {
  if (!headers.has("dpop-nonce")) return false;
  const challenge = headers.get("www-authenticate") ?? "";
  return challenge.includes("use_dpop_nonce") || nonceError.safeParse(json).success;
}

/** Signs in with a client assertion, and binds each request to the runtime's key with DPoP. */
export async function runtimeIdentity(
  env: Environment,
  send: Send,
  now: () => number,
): Promise<Authorize> {
  const { apiUrl, issuer, clientId, stateDir, keyId } = readSettings(env);
  const key: SigningKey = await loadKey(stateDir, keyId);
  const nonces = new Map<string, string>();
  let token: { readonly value: string; readonly renewAt: number } | undefined;

  const seconds = (): number => Math.floor(now() / 1000);
  const sign = (header: Omit<JWTHeaderParameters, "alg">, claims: JWTPayload): Promise<string> =>
    new SignJWT({ iat: seconds(), jti: randomUUID(), ...claims })
      .setProtectedHeader({ alg: "ES256", ...header })
      .sign(key.privateKey);

  async function withProof(
    claims: { htm: string; htu: string; ath?: string },
    request: (proof: string) => Promise<Reply>,
  ): Promise<Reply> {
    const attempt = async (): Promise<Reply> => {
      const header = { typ: "dpop+jwt", jwk: key.publicJwk };
      const reply = await request(await sign(header, { ...claims, nonce: nonces.get(claims.htu) }));
      const nonce = reply.headers.get("dpop-nonce");
      if (nonce) nonces.set(claims.htu, nonce);
      return reply;
    };
    const reply = await attempt();
    return asksForNonce(reply) ? attempt() : reply;
  }

  async function requestToken(proof: string): Promise<Reply> {
    const iat = seconds();
    const claims = { iss: clientId, sub: clientId, aud: issuer + TOKEN_PATH, iat };
    const body = new URLSearchParams({
      grant_type: "client_credentials",
      client_id: clientId,
      client_assertion_type: "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
      client_assertion: await sign({ kid: key.kid }, { ...claims, exp: iat + ASSERTION_SECONDS }),
      scope: SCOPE,
    });
    const headers = { accept: "application/json", dpop: proof };
    return send(apiUrl + TOKEN_PATH, { method: "POST", headers, body }, TOKEN_TIMEOUT_MS);
  }

  async function newToken(): Promise<string> {
    const startedAt = now();
    const reply = await withProof({ htm: "POST", htu: issuer + TOKEN_PATH }, requestToken);
    if (!reply.ok) {
      throw unavailable(
        `the platform answered the token request with HTTP ${reply.status}`,
        `Check that it is up, and that key ${key.kid} is enrolled for OCT8_RUNTIME_IDENTITY_ID.`,
      );
    }
    const granted = grant.safeParse(reply.json).data;
    if (!granted) {
      throw unavailable(
        `the platform's answer is not a DPoP token for ${SCOPE} alone`,
        "Check OCT8_API_URL, and the scopes of this runtime identity.",
      );
    }
    const renewAt = startedAt + granted.expires_in * 1000 - TOKEN_MARGIN_MS;
    token = { value: granted.access_token, renewAt };
    return token.value;
  }

  const authorize: Authorize = async (url, request) => {
    const kept = token && now() < token.renewAt ? token.value : undefined;
    const value = kept ?? (await newToken());
    const ath = createHash("sha256").update(value).digest("base64url");
    const reply = await withProof({ htm: "GET", htu: issuer + url.pathname, ath }, (proof) =>
      request({ authorization: `DPoP ${value}`, dpop: proof }),
    );
    if (reply.status !== 401) return reply;
    token = undefined;
    // A kept token may have been revoked. Where a new one is refused, so would the next be.
    return kept === undefined ? reply : authorize(url, request);
  };
  return authorize;
}
