import type { OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import * as z from "zod";
import { channelsWithButtons } from "../channels/profiles.ts";
import { currentConfig } from "./api.ts";
import { sharedOffers } from "./buttons.ts";
import type { LiveGate } from "./live-gate.ts";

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
