import type { WebSocket } from "ws";

type Send = (frame: object) => void;

/** The server's side of a WebSocket that carries JSON. Events go to the client that came last. */
export interface EventSocket {
  /** For `serve`. */
  readonly accept: (client: WebSocket) => void;
  readonly send: Send;
  isOpen(): boolean;
}

export function eventSocket(greeting: object, onFrame?: (frame: unknown) => void): EventSocket {
  let latest: WebSocket | undefined;
  const send: Send = (frame) => latest?.send(JSON.stringify(frame));
  return {
    accept(client) {
      latest = client;
      client.on("error", () => client.terminate());
      client.on("message", (data: Buffer) => onFrame?.(JSON.parse(data.toString())));
      send(greeting);
    },
    send,
    isOpen: () => latest !== undefined && latest.readyState === latest.OPEN,
  };
}
