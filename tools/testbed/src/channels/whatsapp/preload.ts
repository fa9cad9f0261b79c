// Loaded into the gateway before anything else. It swaps one file of Baileys, the one that opens
// the connection to WhatsApp. The plugin and the rest of the library run as they are published.
import { registerHooks } from "node:module";
import { makeSocket } from "./socket.ts";

const SOCKET_FILE = "/baileys/lib/Socket/index.js";
const VERSION_LOOKUP = "https://raw.githubusercontent.com/WhiskeySockets/Baileys/";

const replacement = `
import { DEFAULT_CONNECTION_CONFIG } from "../Defaults/index.js";
import { addTransactionCapability } from "../Utils/index.js";

export default function makeWASocket(given) {
  const { auth, logger, ...config } = { ...DEFAULT_CONNECTION_CONFIG, ...given };
  const keys = addTransactionCapability(auth.keys, logger, config.transactionOpts);
  const signalRepository = config.makeSignalRepository({ creds: auth.creds, keys }, logger);
  return globalThis.makeTestbedSocket(config.waWebSocketUrl, auth.creds.me, signalRepository);
}
`;

Object.assign(globalThis, { makeTestbedSocket: makeSocket });

registerHooks({
  load: (url, context, next) =>
    new URL(url).pathname.endsWith(SOCKET_FILE)
      ? { format: "module", source: replacement, shortCircuit: true }
      : next(url, context),
});

// Baileys asks GitHub for the latest protocol version, and without an answer keeps its own.
const realFetch = globalThis.fetch;
globalThis.fetch = (input, init) =>
  typeof input === "string" && input.startsWith(VERSION_LOOKUP)
    ? Promise.resolve(new Response(null, { status: 404 }))
    : realFetch(input, init);
