import { OPEN_ROOMS } from "../gateway/config.ts";
import { startIrc, type IrcChannel, type IrcLine } from "../irc/ngircd.ts";
import { LOOPBACK } from "../support/loopback.ts";
import { AGENT_NAME, render } from "./stand-in.ts";
import type { AgentMessage, Conversation, StandIn } from "./stand-in.ts";

/** The agent joins its channels at start, so there must be one for each check by then. */
const ROOMS = Array.from({ length: 50 }, (_, index) => `#room${100 + index}`);

function open(channel: IrcChannel): Conversation {
  const view = ({ text }: IrcLine): AgentMessage => ({ id: "", text, replyToId: undefined });
  return {
    replies: () => channel.replies().map(view),
    nextReply: async (match, options) => view(await channel.nextReply(match, options)),
    async say(from, content) {
      // A client completes a nick with a colon.
      const tag: Parameters<typeof render>[1]["tag"] = (who) =>
        `${typeof who === "string" ? AGENT_NAME : who.name}:`;
      await channel.say(from, render(content, { tag }));
      return { id: "" };
    },
    typing: () => 0,
    reactions: () => [],
  };
}

/** A real IRC server, as the conformance suite uses it. Its lines have no ids. */
export async function startIrcChannel(): Promise<StandIn> {
  const irc = await startIrc(ROOMS);
  const unused = [...ROOMS];
  const server = { host: LOOPBACK, port: irc.port, tls: false, channels: irc.channels };
  return {
    channel: "irc",
    plugin: "npm:@openclaw/irc@2026.9.5",
    capabilities: ["direct", "other_bots", "own_name", "quiet_typing"],
    config: {
      commands: { allowFrom: { irc: ["*"] } },
      channels: { irc: { ...OPEN_ROOMS, ...server, groupAllowFrom: ["*"], nick: AGENT_NAME } },
    },
    senderId: (person) => irc.maskOf(person),
    isConnected: () => irc.hasJoined(AGENT_NAME),
    room() {
      const id = unused.shift() ?? "a further room";
      return Promise.resolve({ id, ...open(irc.channel(id)) });
    },
    direct: (person) => Promise.resolve(open(irc.direct(person, AGENT_NAME))),
    stop: () => irc.stop(),
  };
}
