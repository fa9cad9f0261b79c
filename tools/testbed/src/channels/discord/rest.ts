import * as z from "zod";
import type { Person } from "../../cast.ts";
import type { Routes } from "../../support/routes.ts";
import { MEMBERS, userId, wireGuild, wireMember, wireUser, type Guild } from "./guild.ts";
import { type Component, flatten } from "./guild.ts";

const component: z.ZodType<Component> = z.looseObject({
  content: z.string().optional(),
  label: z.string().optional(),
  custom_id: z.string().optional(),
  components: z.lazy(() => z.array(component)).optional(),
});
const outgoing = z.object({
  components: z.array(component).optional(),
  content: z.string().default(""),
  message_reference: z.object({ message_id: z.string() }).optional(),
});
const callback = z.object({ data: outgoing.optional() });
const commandList = z.array(
  z.looseObject({
    name: z.string(),
    options: z.array(z.looseObject({ name: z.string() })).optional(),
  }),
);

/** An agent's application, as the developer portal has it. */
export interface Application {
  readonly bot: Person;
  flags: number;
  gatewayUrl(): string;
  commands: z.output<typeof commandList>;
}

type Route = Routes[string];

/** The routes of https://discord.com/developers/docs/reference that the plugin uses. */
export function restRoutes(guild: Guild, application: Application): Routes {
  const { bot: agent } = application;
  const member = (id: string): Person[] => MEMBERS.filter((each) => userId(each) === id);
  const app: Route = () => ({ id: userId(agent), name: agent.name, flags: application.flags });
  const post = (channel: string, body: unknown): object => {
    const { content, components, message_reference: reference } = outgoing.parse(body);
    // A message with components has its text among them.
    const texts = [content, ...flatten(components).map((each) => each.content)].filter(Boolean);
    const message = guild.post(agent, channel, texts.join("\n"), reference?.message_id);
    return Object.assign(message, { components });
  };
  // An interaction's token is, here, its channel's id and a count.
  const answer: Route = ({ parts: [, token], body }) => post(token.split("-")[0] ?? "", body);
  const addCommands = (commands: unknown): object[] => {
    const added = commandList.parse(commands).map((each) => ({ ...each, id: guild.nextId() }));
    application.commands = [...application.commands, ...added];
    return added;
  };
  const limit = { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 1 };

  return {
    "GET /gateway/bot": () => ({
      url: application.gatewayUrl(),
      shards: 1,
      session_start_limit: limit,
    }),
    "GET /users/@me": () => wireUser(agent),
    "GET /users/@me/guilds": () => [wireGuild],
    "GET /users/*": ({ parts: [id] }) => member(id).map(wireUser)[0],
    "POST /users/@me/channels": ({ body }) =>
      guild.directChannel(z.object({ recipient_id: z.string() }).parse(body).recipient_id),
    "GET /applications/@me": app,
    "GET /oauth2/applications/@me": app,
    "GET /applications/*/commands": () => application.commands,
    "POST /applications/*/commands": ({ body }) => addCommands([body])[0],
    "PUT /applications/*/commands": ({ body }) => {
      application.commands = [];
      return addCommands(body);
    },
    "GET /guilds/*": () => wireGuild,
    "GET /guilds/*/roles": () => wireGuild.roles,
    "GET /guilds/*/channels": () => [],
    "GET /guilds/*/members/*": ({ parts: [, id] }) => member(id).map(wireMember)[0],
    "GET /channels/*": ({ parts: [id] }) => guild.channels.get(id),
    "GET /channels/*/messages": ({ parts: [channel], query }) => {
      const before = BigInt(query.get("before") ?? guild.nextId());
      return guild.messages
        .filter(({ id, channel_id }) => channel_id === channel && BigInt(id) < before)
        .toReversed()
        .slice(0, Number(query.get("limit") ?? 50));
    },
    "GET /channels/*/messages/*": ({ parts: [channel, messageId] }) =>
      guild.messages.find(({ id, channel_id }) => channel_id === channel && id === messageId),
    "POST /channels/*/messages": ({ parts: [channel], body }) => post(channel, body),
    "PATCH /channels/*/messages/*": ({ parts: [channel, messageId], body }) => {
      const message = guild.messages.find((it) => it.channel_id === channel && it.id === messageId);
      const edits = (message?.edits ?? 0) + 1;
      return message && Object.assign(message, outgoing.parse(body), { edits });
    },
    "POST /channels/*/typing": ({ parts: [channel] }) => {
      guild.typing.push(channel);
      return null;
    },
    "PUT /channels/*/messages/*/reactions/*/@me": ({ parts: [channel, messageId, emoji] }) => {
      guild.reactions.set(`${messageId} ${emoji}`, { channel, messageId, emoji });
      return null;
    },
    "DELETE /channels/*/messages/*/reactions/*/@me": ({ parts: [, messageId, emoji] }) => {
      guild.reactions.delete(`${messageId} ${emoji}`);
      return null;
    },
    "POST /interactions/*/*/callback": (request) => {
      const { data } = callback.parse(request.body);
      if (data?.content) answer({ ...request, body: data });
      return null;
    },
    "POST /webhooks/*/*": answer,
    "PATCH /webhooks/*/*/messages/@original": answer,
    "DELETE /webhooks/*/*/messages/@original": () => null,
  };
}
