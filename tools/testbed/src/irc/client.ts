import { once } from "node:events";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { LOOPBACK } from "../support/loopback.ts";
import { waitUntil } from "../support/wait.ts";

const LINE = /^:(?<nick>[^! ]+)\S* (?<command>\S+) :?(?<target>\S+)(?: :?(?<text>.*))?$/;
const END_OF_NAMES = "366";

export interface IrcLine {
  readonly nick: string;
  readonly command: string;
  readonly target: string;
  readonly text: string;
}

export interface IrcClient {
  readonly heard: readonly IrcLine[];
  say(target: string, text: string): void;
  close(): void;
}

/** Connects, and resolves once it is in every channel. */
export async function connectClient(
  port: number,
  nick: string,
  channels: readonly string[],
): Promise<IrcClient> {
  const socket = connect(port, LOOPBACK);
  await once(socket, "connect");
  const send = (line: string): void => void socket.write(`${line}\r\n`);
  const heard: IrcLine[] = [];
  createInterface(socket)
    .on("error", () => socket.destroy())
    .on("line", (line) => {
      if (line.startsWith("PING")) return send(line.replace("PING", "PONG"));
      const { nick = "", command = "", target = "", text = "" } = LINE.exec(line)?.groups ?? {};
      heard.push({ nick, command, target, text });
    });

  send(`NICK ${nick}`);
  send(`USER ${nick.toLowerCase()} 0 * :${nick}`);
  await waitUntil(`a welcome for ${nick}`, () => heard.some(({ command }) => command === "001"));
  for (const channel of channels) send(`JOIN ${channel}`);
  await waitUntil(
    `${nick} to join`,
    () => heard.filter(({ command }) => command === END_OF_NAMES).length === channels.length,
  );
  return {
    heard,
    say: (target, text) => send(`PRIVMSG ${target} :${text}`),
    close: () => void socket.destroy(),
  };
}
