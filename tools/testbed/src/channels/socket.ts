import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import { LOOPBACK } from "../support/loopback.ts";

type Send = (frame: object) => void;

/** A WebSocket on loopback that carries JSON. Events go to the client that connected last. */
export interface EventSocket {
  readonly url: string;
  readonly send: Send;
  isOpen(): boolean;
  stop(): Promise<void>;
}

export async function serveEvents(
  greeting: object,
  onFrame: (frame: unknown, answer: Send) => void = () => {},
): Promise<EventSocket> {
  const server = new WebSocketServer({ host: LOOPBACK, port: 0 });
  await once(server, "listening");
  server.on("connection", (client) => {
    const answer: Send = (frame) => client.send(JSON.stringify(frame));
    client.on("error", () => client.terminate());
    client.on("message", (data: Buffer) => onFrame(JSON.parse(data.toString()), answer));
    answer(greeting);
  });
  return {
    url: `ws://${LOOPBACK}:${(server.address() as AddressInfo).port}`,
    send: (frame) => [...server.clients].at(-1)?.send(JSON.stringify(frame)),
    isOpen: () => server.clients.size > 0,
    async stop() {
      for (const client of server.clients) client.terminate();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
