import { readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { participationConfig } from "../../config.ts";
import { platformClient } from "./client.ts";
import { type Platform, startPlatform } from "./server.test-support.ts";

const self = { id: "cw/1", names: ["Juno"], roleSummary: "calendar" };
const otto = { id: "cw/2", names: ["Otto"], senderIds: ["7"] };
let platform: Platform;
let now: number;

beforeEach(async () => {
  now = Date.now();
  platform = await startPlatform({ data: { self, coworkers: [otto] } }, () => now);
});
afterEach(() => platform.stop());

function client(env: object = {}, config: object = {}, more: object = {}) {
  return platformClient({
    config: participationConfig.parse({ platform: config }).platform,
    env: { ...platform.env, ...env },
    fetch,
    closed: new AbortController().signal,
    now: () => now,
    ...more,
  });
}

const traffic = () =>
  platform.requests
    .splice(0)
    .map(({ path, status }) => `${path.endsWith("token") ? "token" : "roster"} ${status}`);

test("signs in with an assertion and proofs built on the issuer, and loads the roster", async () => {
  expect(await client()()).toEqual({ self, coworkers: [otto] });
  expect(platform.requests.map(({ path }) => path)).toEqual([
    "/v1/runtime/token",
    "/v1/runtime/coworkers/cw%2F1/participation-context",
  ]);
});

test("the server refuses another issuer, another identity and a replayed proof", async () => {
  await expect(client({ OCT8_RUNTIME_TOKEN_ISSUER: " " })()).rejects.toThrow("HTTP 401");
  const stranger = { OCT8_RUNTIME_IDENTITY_ID: crypto.randomUUID() };
  await expect(client(stranger)()).rejects.toThrow("HTTP 401");
  await client()();
  const { path, headers } = platform.requests.at(-1) ?? expect.unreachable();
  const replay = { authorization: String(headers.authorization), dpop: String(headers.dpop) };
  expect((await fetch(platform.env.OCT8_API_URL + path, { headers: replay })).status).toBe(401);
});

test("keeps the token until 30 s before it expires", async () => {
  const load = client();
  await load();
  traffic();
  now += 569_000;
  await load();
  expect(traffic()).toEqual(["roster 200"]);
  now += 1000;
  await load();
  expect(traffic()).toEqual(["token 200", "roster 200"]);
});

test("drops a token on 401, and tries one new one", async () => {
  const load = client();
  await load();
  traffic();
  platform.revokeTokens();
  await load();
  expect(traffic()).toEqual(["roster 401", "token 200", "roster 200"]);
  platform.fault = { status: 401 };
  await expect(load()).rejects.toThrow("HTTP 401");
  expect(traffic()).toEqual(["roster 401", "token 200", "roster 401"]);
});

test("answers a nonce challenge from either endpoint, and keeps the nonce", async () => {
  platform.nonce = "n-1";
  const load = client();
  await load();
  await load();
  expect(traffic()).toEqual(["token 400", "token 200", "roster 401", "roster 200", "roster 200"]);
});

test.each([{ token_type: "Bearer" }, { scope: "admin" }, { expires_in: 0 }, { access_token: 5 }])(
  "refuses a grant with %o",
  async (grant) => {
    platform.grant = grant;
    await expect(client()()).rejects.toThrow("not a DPoP token");
    expect(traffic()).toEqual(["token 200"]);
  },
);

test("uses a static token only when that is chosen, and never reads OCT8_API_SECRET", async () => {
  const read = new Set<unknown>();
  const watched = (env: object) => ({
    env: new Proxy(env, { get: (target, name) => read.add(name) && Reflect.get(target, name) }),
  });
  const env = { ...platform.env, OCT8_API_SECRET: "s", OCT8_RUNTIME_IDENTITY_ID: "" };
  await expect(client({}, {}, watched(env))()).rejects.toThrow("IDENTITY_ID is not set");
  const chosen = { authMode: "static-token" };
  const tokenless = watched({ ...env, OCT8_PARTICIPATION_CONTEXT_TOKEN: "" });
  await expect(client({}, chosen, tokenless)()).rejects.toThrow("platform.token");
  expect(traffic()).toEqual([]);

  await client({}, { ...chosen, coworkerId: "from-config" }, watched(env))();
  expect(platform.requests[0]?.headers["x-velanir-coworker-id"]).toBe("from-config");
  expect(read).toContain("OCT8_API_URL");
  expect(read).not.toContain("OCT8_API_SECRET");
});

test.each([
  [{ OCT8_API_URL: "http://platform.example" }, {}, "not an HTTPS URL"],
  [{}, { baseUrl: "http://platform.example" }, "not an HTTPS URL"],
  [{ OCT8_RUNTIME_TOKEN_ISSUER: "http://issuer.example" }, {}, "not an HTTPS URL"],
  [{}, { endpointPath: "//elsewhere.example/roster" }, "leads away"],
  [{ OCT8_SECRETS_MODE: "legacy" }, {}, "OCT8_SECRETS_MODE"],
  [{ OCT8_RUNTIME_IDENTITY_ID: "juno" }, {}, "not a UUID"],
  [{ OCT8_RUNTIME_KEY_ID: "short" }, {}, "not valid"],
  [{ OCT8_RUNTIME_KEY_ID: "another-key" }, {}, "not the id of the key"],
  [{ OCT8_COWORKER_ID: "  " }, {}, "OCT8_COWORKER_ID is not set"],
])("sends nothing with %o and %o", async (env, config, fault) => {
  const sent: unknown[] = [];
  const load = client(env, config, { fetch: (url: unknown) => Promise.reject(sent.push(url)) });
  await expect(load()).rejects.toMatchObject({
    code: "context_unavailable",
    message: expect.stringContaining(fault),
  });
  expect(sent).toEqual([]);
});

test("endpointPath replaces the path, and its query stays out of the proof", async () => {
  await client({}, { endpointPath: "/people/{coworkerId}?full=1" })();
  expect(platform.requests.at(-1)).toMatchObject({ path: "/people/cw%2F1", status: 200 });
});

test("follows no redirect", async () => {
  platform.fault = { status: 307, headers: { location: "/moved" } };
  await expect(client()()).rejects.toThrow("HTTP 307");
  expect(platform.requests).toHaveLength(2);
});

test("cleans identities and drops bad coworkers, but fails on a bad self or a huge roster", async () => {
  const load = client();
  platform.roster = {
    self: { id: " a ", names: [" Juno ", "", "Juno", null], extra: 1 },
    coworkers: [{ id: "a", names: ["Twin"] }, { id: "b", names: [" "] }, null, otto],
  };
  expect(await load()).toEqual({ self: { id: "a", names: ["Juno"] }, coworkers: [otto] });
  platform.roster = { self };
  expect(await load()).toEqual({ self, coworkers: [] });
  platform.roster = { self: { id: "a", names: [] } };
  await expect(load()).rejects.toThrow("not a roster");
  platform.roster = { self, coworkers: Array(1001).fill(otto) };
  await expect(load()).rejects.toThrow("over 1000");
  platform.roster = { self, padding: "x".repeat(2_000_000) };
  await expect(load()).rejects.toThrow("over 2 MB");
});

test("makes one private key where there is none, however many race to", async () => {
  await rm(dirname(platform.keyFile), { recursive: true });
  const loads = await Promise.allSettled([client()(), client()(), client()()]);
  const { kid } = JSON.parse(await readFile(platform.keyFile, "utf8"));
  expect(kid).toMatch(/^oct8-runtime-/);
  for (const load of loads) {
    expect(load).toMatchObject({ reason: { fix: expect.stringContaining(`${kid} is enrolled`) } });
  }
  expect((await stat(platform.keyFile)).mode & 0o777).toBe(0o600);
  expect((await stat(dirname(platform.keyFile))).mode & 0o777).toBe(0o700);
  expect(await readdir(dirname(platform.keyFile))).toEqual(["private-key.jwk"]);
});

test("leaves a damaged key alone, and reads it again once mended, BOM and CRLF included", async () => {
  const good = await readFile(platform.keyFile, "utf8");
  await writeFile(platform.keyFile, good.slice(0, 40));
  const load = client();
  await expect(load()).rejects.toThrow("cannot be read as a private ES256 key");
  expect(await readFile(platform.keyFile, "utf8")).toBe(good.slice(0, 40));
  await writeFile(platform.keyFile, `\ufeff${good.replaceAll(",", ",\r\n")}\r\n\r\n`);
  expect((await load()).self).toEqual(self);
});
