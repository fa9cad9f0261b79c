import { randomUUID } from "node:crypto";
import * as z from "zod";

/** One account, speaking the client-server API. */
export interface MatrixClient {
  readonly userId: string;
  readonly token: string;
  call(method: "GET" | "POST" | "PUT", path: string, body?: object): Promise<unknown>;
  /** Posts a message, and returns its event id. */
  send(roomId: string, content: object): Promise<string>;
}

const session = z.object({ user_id: z.string(), access_token: z.string() });
const sent = z.object({ event_id: z.string() });

export async function register(url: string, username: string, name: string): Promise<MatrixClient> {
  const headers = new Headers({ "content-type": "application/json" });
  const call: MatrixClient["call"] = async (method, path, body) => {
    const request = { method, headers, body: body && JSON.stringify(body) };
    const response = await fetch(`${url}/_matrix/client/v3${path}`, request);
    if (!response.ok) throw new Error(`${method} ${path} failed: ${await response.text()}`);
    return response.json();
  };

  const { user_id: userId, access_token: token } = session.parse(
    await call("POST", "/register", {
      username,
      password: randomUUID(),
      auth: { type: "m.login.dummy" },
    }),
  );
  headers.set("authorization", `Bearer ${token}`);
  await call("PUT", `/profile/${userId}/displayname`, { displayname: name });

  return {
    userId,
    token,
    call,
    async send(roomId, content) {
      const path = `/rooms/${roomId}/send/m.room.message/${randomUUID()}`;
      return sent.parse(await call("PUT", path, content)).event_id;
    },
  };
}
