import type { WebSocket } from "ws";

type Send = (frame: object) => void;

/** The server's side of a WebSocket that carries JSON. Events go to the client that came last. */
export interface EventSocket {
  /** For `serve`. */
  readonly accept: (client: WebSocket) => void;
  readonly send: Send;
  isOpen(): boolean;
  /** For a protocol in which a client must first say who it is. */
  markReady(): void;
  isReady(): boolean;
}

export function eventSocket(greeting: object, onFrame?: (frame: unknown) => void): EventSocket {
  let latest: WebSocket | undefined;
  let ready: WebSocket | undefined;
  const isOpen = (): boolean => latest !== undefined && latest.readyState === latest.OPEN;
  const send: Send = (frame) => latest?.send(JSON.stringify(frame));
  return {
    accept(client) {
      latest = client;
      client.on("error", () => client.terminate());
      client.on("message", (data: Buffer) => onFrame?.(JSON.parse(data.toString())));
      send(greeting);
    },
    send,
    isOpen,
    markReady: () => void (ready = latest),
    isReady: () => isOpen() && ready === latest,
  };
}
