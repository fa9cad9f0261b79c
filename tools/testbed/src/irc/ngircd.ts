import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ines, mara, theo, type Person } from "../cast.ts";
import { freePort, LOOPBACK } from "../support/loopback.ts";
import { startServerProcess } from "../support/process.ts";
import { requireProgram } from "../support/programs.ts";
import { waitUntil, watchReplies, type Replies } from "../support/wait.ts";
import { connectClient, type IrcClient, type IrcLine } from "./client.ts";

export type { IrcLine };

export interface IrcChannel extends Replies<IrcLine> {
  /** Resolves once the server has passed the line on, so that lines keep their order. */
  say(from: Person, text: string): Promise<void>;
}

/** A real IRC server, with Mara, Theo and Ines in each channel. */
export interface IrcServer {
  readonly port: number;
  readonly channels: readonly string[];
  channel(name: string): IrcChannel;
  /** The private chat of Mara, Theo or Ines with this nick. */
  direct(person: Person, nick: string): IrcChannel;
  /** The `nick!user@host` by which the host knows this person. */
  maskOf(person: Person): string;
  /** Whether this nick is in every channel now. */
  hasJoined(nick: string): boolean;
  stop(): Promise<void>;
}

function serverConfig(port: number): string {
  return `[Global]
Name = irc.testbed.invalid
Info = Testbed
Listen = ${LOOPBACK}
Ports = ${port}
MotdPhrase = Testbed
[Limits]
MaxConnectionsIP = 0
MaxJoins = 0
MaxNickLength = 30
MaxPenaltyTime = 0
[Options]
DNS = no
Ident = no
PAM = no
`;
}

/** The agent joins its channels at start, so name here one for each scenario. */
export async function startIrc(channels: readonly string[] = ["#team"]): Promise<IrcServer> {
  const program = requireProgram("ngircd");
  const port = await freePort();
  const dir = await mkdtemp(join(tmpdir(), "gates-irc-"));
  const configPath = join(dir, "ngircd.conf");
  await writeFile(configPath, serverConfig(port));
  const server = await startServerProcess(
    program,
    ["-n", "-f", configPath],
    "Now listening on",
  ).finally(() => rm(dir, { recursive: true }));
  const observer = await connectClient(port, "observer", channels);
  const people = new Map<string, IrcClient>();
  for (const { name } of [mara, theo, ines])
    people.set(name, await connectClient(port, name, channels));

  function openChannel(name: string): IrcChannel {
    const lines = (): IrcLine[] =>
      observer.heard.filter(({ command, target }) => command === "PRIVMSG" && target === name);
    return {
      ...watchReplies(name, () => lines().filter(({ nick }) => !people.has(nick))),
      async say(from, text) {
        const client = people.get(from.name) ?? (await connectClient(port, from.name, channels));
        people.set(from.name, client);
        const said = (): number => lines().filter(({ nick }) => nick === from.name).length;
        const before = said();
        client.say(name, text);
        await waitUntil(`${from.name}'s line in ${name}`, () => said() > before);
      },
    };
  }
  const open = new Map(channels.map((name) => [name, openChannel(name)]));

  return {
    port,
    channels,
    channel(name) {
      const channel = open.get(name);
      if (!channel) throw new Error(`Nobody is in ${name}. Pass it to startIrc.`);
      return channel;
    },
    direct({ name }, nick) {
      const client = people.get(name);
      const isPrivate = (line: IrcLine): boolean => line.nick === nick && line.target === name;
      return {
        ...watchReplies(name, () => client?.heard.filter(isPrivate) ?? []),
        say: (_, text) => Promise.resolve(client?.say(nick, text)),
      };
    },
    maskOf: ({ name }) => `${name}!~${name.toLowerCase()}@${LOOPBACK}`,
    hasJoined(nick) {
      const own = observer.heard.filter((line) => line.nick === nick);
      const sinceQuit = own.slice(own.findLastIndex(({ command }) => command === "QUIT") + 1);
      return sinceQuit.filter(({ command }) => command === "JOIN").length >= channels.length;
    },
    async stop() {
      for (const client of [observer, ...people.values()]) client.close();
      await server.stop();
    },
  };
}
