import * as z from "zod";
import type { ParticipationConfig } from "../../config.ts";
import { type Listing, MAX_COWORKERS, readCoworkers, readIdentity } from "../identity.ts";
import { createSend, type Reply } from "./http.ts";
import type { Authorize } from "./runtime-identity.ts";
import { type Environment, firstSet, required, secureBase, unavailable } from "./settings.ts";

const CONTEXT_PATH = "/v1/runtime/coworkers/{coworkerId}/participation-context";
const CONTEXT_TIMEOUT_MS = 5000;

const context = z.object({ self: z.unknown(), coworkers: z.array(z.unknown()).nullish() });
const body = z.union([z.object({ data: context }).transform(({ data }) => data), context]);

export interface PlatformOptions {
  readonly config: ParticipationConfig["platform"];
  readonly env: Environment;
  readonly fetch: typeof fetch;
  readonly closed: AbortSignal;
  readonly now: () => number;
}

function contextUrl({ config, env }: PlatformOptions, coworkerId: string): URL {
  const base = secureBase("platform.baseUrl or OCT8_API_URL", config.baseUrl, env.OCT8_API_URL);
  const template = firstSet(config.endpointPath) ?? CONTEXT_PATH;
  const url = URL.parse(
    template.replaceAll("{coworkerId}", encodeURIComponent(coworkerId)),
    `${base}/`,
  );
  if (url?.origin === new URL(base).origin) return url;
  throw unavailable(
    "platform.endpointPath leads away from the platform's address",
    `Make it a path, such as ${CONTEXT_PATH}.`,
  );
}

function readListing(reply: Reply): Listing {
  if (!reply.ok) {
    throw unavailable(
      `the platform answered the roster request with HTTP ${reply.status}`,
      "Check that it is up, and that the credentials may read this platform.coworkerId.",
    );
  }
  const data = body.safeParse(reply.json).data;
  const self = readIdentity(data?.self);
  if (!self) {
    throw unavailable(
      "the platform's answer is not a roster whose self has an id and a name",
      "Check platform.endpointPath, and this coworker's names on the platform.",
    );
  }
  const coworkers = data?.coworkers ?? [];
  if (coworkers.length > MAX_COWORKERS) {
    throw unavailable(`the roster has over ${MAX_COWORKERS} coworkers`, "Shorten the roster.");
  }
  return { self, coworkers: readCoworkers(coworkers, self) };
}

/** Returns the function that loads the roster. Settings are checked then, and no failure is kept. */
export function platformClient(options: PlatformOptions): () => Promise<Listing> {
  const { config, env } = options;
  const send = createSend(options.fetch, options.closed);
  let authorize: Authorize | undefined;

  async function signIn(coworkerId: string): Promise<Authorize> {
    if (config.authMode === "runtime") {
      const { runtimeIdentity } = await import("./runtime-identity.ts");
      return runtimeIdentity(env, send, options.now);
    }
    const token = required(
      "platform.token or OCT8_PARTICIPATION_CONTEXT_TOKEN",
      config.token,
      env.OCT8_PARTICIPATION_CONTEXT_TOKEN,
    );
    return (_url, request) =>
      request({ authorization: `Bearer ${token}`, "x-velanir-coworker-id": coworkerId });
  }

  return async () => {
    const name = "platform.coworkerId or OCT8_COWORKER_ID";
    const coworkerId = required(name, config.coworkerId, env.OCT8_COWORKER_ID);
    const url = contextUrl(options, coworkerId);
    authorize ??= await signIn(coworkerId);
    const reply = await authorize(url, (proof) =>
      send(url.href, { headers: { accept: "application/json", ...proof } }, CONTEXT_TIMEOUT_MS),
    );
    return readListing(reply);
  };
}
