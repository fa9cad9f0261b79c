// Buttons are callbacks, not the host's command buttons: Slack shows none of those, and elsewhere
// anybody's press would use them up.
import { randomUUID } from "node:crypto";
import type { OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import type { ReplyPayload } from "openclaw/plugin-sdk/reply-dispatch-runtime";
import * as z from "zod";
import { channelsWithButtons } from "../channels/profiles.ts";
import type { Post, ReplyAddress } from "../model/conversation.ts";
import { type Registry, sharedCache } from "../store/registry.ts";
import { currentConfig } from "./api.ts";
import type { LiveGate } from "./live-gate.ts";

/** What a button stands for. The channel gets only a key to this, since a client can forge its data. */
interface Offer extends NonNullable<Post["room"]> {
  readonly args: string;
  readonly address: ReplyAddress;
}

const sharedOffers = sharedCache<Offer>({ name: "buttons", version: 1, bound: { max: 2000 } });

const EXPIRED = "That button is too old. Type the command instead.";
const NOT_ALLOWED = "Only an owner can do that.";

const pressed = z.object({ payload: z.string() });
const press = z.object({
  channel: z.string(),
  accountId: z.string(),
  senderId: z.string(),
  auth: z.object({ isAuthorizedSender: z.boolean() }),
  interaction: pressed.optional(),
  /** Telegram's name for the interaction. */
  callback: pressed.optional(),
  respond: z.object({ reply: z.function({ input: [z.object({ text: z.string() })] }) }),
});

export function presentButtons(
  registry: Registry,
  gateId: string,
  address: ReplyAddress,
  { buttons = [], room }: Post,
): ReplyPayload["presentation"] {
  if (!room || buttons.length === 0) return undefined;
  const controls = buttons.map(({ label, command }) => {
    const key = randomUUID().slice(-12);
    sharedOffers(registry).set(key, { ...room, address, args: command.replace(/^\S+\s*/u, "") });
    const action = { type: "callback", value: `${gateId}:${key}` } as const;
    return { label, action, reusable: true };
  });
  return { blocks: [{ type: "buttons", buttons: controls }] };
}

async function handlePress(live: LiveGate, context: unknown): Promise<void> {
  const { channel, accountId, senderId, auth, respond, ...data } = press.parse(context);
  const offer = sharedOffers(live.registry).get((data.interaction ?? data.callback)?.payload ?? "");
  if (offer?.address.channel !== channel) return void (await respond.reply({ text: EXPIRED }));
  const { mayCommand, ...ownership } = (await live.ownerCheck())(
    {
      Provider: channel,
      Surface: channel,
      AccountId: accountId,
      SenderId: senderId,
      To: offer.address.to,
      CommandAuthorized: auth.isAuthorizedSender,
    },
    currentConfig(live.api),
  );
  if (!mayCommand) return void (await respond.reply({ text: NOT_ALLOWED }));
  live.runtime.engine.expectNotice(offer.agent, offer.place);
  const answer = await live.command({ ...offer, ...ownership, senderId, isBot: false });
  await live.host.send(offer.address, answer);
}

/** A press runs its command with the rights of whoever pressed. */
export function registerButtons(
  api: Partial<OpenClawPluginApi>,
  gateId: string,
  live: () => LiveGate,
): void {
  for (const channel of channelsWithButtons()) {
    api.registerInteractiveHandler?.({
      channel,
      namespace: gateId,
      handler: (context) => handlePress(live(), context),
    });
  }
}
