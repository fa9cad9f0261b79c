import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer, type WebSocket } from "ws";

export const LOOPBACK = "127.0.0.1";

export interface LoopbackServer {
  readonly url: string;
  readonly port: number;
  stop(): Promise<void>;
}

/** Serves HTTP on a free loopback port. A handler that throws answers 500 with the cause. */
export async function serve(
  handle: (request: IncomingMessage, response: ServerResponse) => Promise<void>,
  onSocket?: (socket: WebSocket, request: IncomingMessage) => void,
): Promise<LoopbackServer> {
  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    handle(request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else sendJson(response, 500, { error: { message: `Stand-in failed: ${String(error)}` } });
    });
  });
  const sockets = onSocket && new WebSocketServer({ server }).on("connection", onSocket);
  await once(server.listen(0, LOOPBACK), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://${LOOPBACK}:${port}`,
    port,
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      for (const socket of sockets?.clients ?? []) socket.terminate();
      await closed;
    },
  };
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

export async function freePort(): Promise<number> {
  const server = await serve(() => Promise.resolve());
  await server.stop();
  return server.port;
}
