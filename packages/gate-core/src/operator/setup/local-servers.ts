import * as z from "zod";
import { CommandError } from "../../gate/command.ts";
import type { ConfigChange } from "../../model/config-change.ts";
import { UsageError } from "../flags.ts";

export interface LocalServer {
  /** Its key under `models.providers`. */
  readonly provider: string;
  readonly name: string;
  readonly usualAddress: string;
  /** The host's name for its wire format, and the path that the host expects with that. */
  readonly api: string;
  readonly path: string;
}

const CHAT = { api: "openai-completions", path: "/v1" };

export const LOCAL_SERVERS: readonly LocalServer[] = [
  {
    provider: "ollama",
    name: "Ollama",
    usualAddress: "http://127.0.0.1:11434",
    api: "ollama",
    path: "",
  },
  { provider: "lmstudio", name: "LM Studio", usualAddress: "http://127.0.0.1:1234", ...CHAT },
  // `llama-cpp` is the id of a plugin, which the host would set out to install.
  { provider: "llamacpp", name: "llama.cpp", usualAddress: "http://127.0.0.1:8080", ...CHAT },
];

const LIST_TIMEOUT_MS = 5000;
const modelList = z.object({ data: z.array(z.object({ id: z.string().min(1) })).nullable() });

/** Without the `/v1` that some servers print, and with the `http://` that people leave out. */
export function readAddress(typed: string): string {
  const text = typed.trim();
  const url = URL.parse(text.includes("://") ? text : `http://${text}`);
  if (!url || !/^https?:$/u.test(url.protocol) || url.username || url.password || url.search) {
    throw new UsageError("Give the server's address alone, such as http://127.0.0.1:11434.");
  }
  return url.origin + url.pathname.replace(/(?:\/v1)?\/*$/u, "");
}

/** All three answer OpenAI's request for a list of models. */
export async function listModels({ name }: LocalServer, address: string): Promise<string[]> {
  let ids: string[];
  try {
    const signal = AbortSignal.timeout(LIST_TIMEOUT_MS);
    const response = await fetch(`${address}/v1/models`, { signal, redirect: "error" });
    ids = (modelList.parse(await response.json()).data ?? []).map(({ id }) => id);
  } catch {
    throw new CommandError(
      `${name} gave no list of models at ${address}. Start its server, or check the address.`,
    );
  }
  const chatModels = ids.filter((id) => !/embed/iu.test(id));
  if (chatModels.length > 0) return chatModels;
  throw new CommandError(`${name} has no model yet. Download a small one with it, and try again.`);
}

/** It lists no model, so that the host goes on finding them all by itself. */
export function addProvider(server: LocalServer, address: string): ConfigChange {
  return {
    path: ["models", "providers", server.provider],
    value: { baseUrl: address + server.path, api: server.api, models: [] },
    why: `Tell OpenClaw where ${server.name} is.`,
  };
}
