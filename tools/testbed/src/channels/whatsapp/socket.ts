import { EventEmitter } from "node:events";

/** What the stand-in sends to the socket. */
export type Frame =
  | { readonly linked: readonly { lid: string; pn: string }[] }
  | { readonly event: string; readonly data: unknown }
  | { readonly id: number; readonly result: unknown };

/** Baileys' own store of keys, and of which private id belongs to which phone number. */
interface SignalRepository {
  readonly lidMapping: { storeLIDPNMappings(pairs: unknown): Promise<void> };
}

const FORWARDED = [
  "sendMessage",
  "sendPresenceUpdate",
  "readMessages",
  "groupMetadata",
  "groupFetchAllParticipating",
];

/** In place of `makeWASocket`: the same events and methods, carried as JSON to the stand-in. */
export function makeSocket(url: string, user: unknown, signalRepository: SignalRepository): object {
  if (new URL(url).hostname !== "127.0.0.1") {
    throw new Error("The WhatsApp stand-in's address is not set.");
  }
  const link = new WebSocket(url);
  const ev = new EventEmitter();
  const ws = Object.assign(new EventEmitter(), { isClosed: false, close: () => link.close() });
  const waiting = new Map<number, (result: unknown) => void>();
  let calls = 0;

  async function receive(frame: Frame): Promise<void> {
    if ("linked" in frame) {
      await signalRepository.lidMapping.storeLIDPNMappings(frame.linked);
      ev.emit("connection.update", { connection: "open" });
    } else if ("event" in frame) {
      ws.emit("frame");
      ev.emit(frame.event, frame.data);
    } else {
      waiting.get(frame.id)?.(frame.result);
      waiting.delete(frame.id);
    }
  }

  link.addEventListener("message", ({ data }) => void receive(JSON.parse(String(data)) as Frame));
  link.addEventListener("close", () => {
    ws.isClosed = true;
    ws.emit("close");
    ev.emit("connection.update", { connection: "close", lastDisconnect: { date: new Date() } });
  });

  function call(method: string, args: unknown[]): Promise<unknown> {
    const id = (calls += 1);
    link.send(JSON.stringify({ id, method, args }));
    return new Promise((resolve) => waiting.set(id, resolve));
  }

  return {
    ev,
    ws,
    signalRepository,
    user,
    end: () => Promise.resolve(link.close()),
    ...Object.fromEntries(
      FORWARDED.map((method) => [method, (...args: unknown[]) => call(method, args)]),
    ),
  };
}
