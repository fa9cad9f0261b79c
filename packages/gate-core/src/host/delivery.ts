// The host reports most failures in a result and throws for few. Every result is read here.
import type { DurableMessageBatchSendResult } from "openclaw/plugin-sdk/channel-outbound";
import type { OpenClawConfig } from "openclaw/plugin-sdk/plugin-entry";
import type { ReplyPayload } from "openclaw/plugin-sdk/reply-dispatch-runtime";
import * as z from "zod";
import type { ReplyAddress } from "../model/conversation.ts";
import { currentConfig } from "./api.ts";
import type { HostParts } from "./parts.ts";
import { channelPlugin } from "./unstable/other-plugins.ts";

type Parts = Pick<HostParts, "api" | "log">;

export interface Delivery {
  /** How much of it is in the chat. */
  readonly arrived: "all" | "part" | "none";
  readonly id?: string;
}

const CHECK_CHANNEL = "Fix: check openclaw channels status, and the bot's rights in that chat.";

const refusal = z.object({ details: z.object({ ok: z.literal(false) }) });

/** An error's message may quote the chat. */
export const kindOfError = (error: unknown): string =>
  error instanceof Error ? error.name : "error";

function read(result: DurableMessageBatchSendResult): Delivery & { problem?: string } {
  switch (result.status) {
    case "sent":
      return { arrived: "all", id: result.receipt.primaryPlatformMessageId };
    case "partial_failed":
      return {
        arrived: "part",
        id: result.receipt.primaryPlatformMessageId,
        problem: `only a part arrived (partial_failed). ${CHECK_CHANNEL}`,
      };
    case "suppressed":
      // The channel took it and gave no id, so a second try would post it twice.
      if (result.reason === "adapter_returned_no_identity") return { arrived: "all" };
      return {
        arrived: "none",
        problem: `the host held it back (suppressed, ${result.reason}). Fix: look for a plugin that filters outgoing messages.`,
      };
    case "failed":
      return {
        arrived: "none",
        problem: `it failed (${kindOfError(result.error)}). ${CHECK_CHANNEL}`,
      };
  }
}

/** Posts outside the host's hook. `what` names the message in the log. It never throws. */
export async function deliver(
  { api, log }: Parts,
  what: string,
  address: ReplyAddress & { readonly replyToId?: string },
  payload: () => ReplyPayload | Promise<ReplyPayload>,
): Promise<Delivery> {
  let result: DurableMessageBatchSendResult;
  try {
    const { sendDurableMessageBatch } = await import("openclaw/plugin-sdk/channel-outbound");
    const payloads = [await payload()];
    result = await sendDurableMessageBatch({ cfg: currentConfig(api), ...address, payloads });
  } catch (error) {
    result = { status: "failed", error };
  }
  const { problem, ...delivery } = read(result);
  if (problem) log.warn(`could not send ${what} on ${address.channel}: ${problem}`);
  return delivery;
}

export interface Action {
  readonly action: "react" | "edit";
  readonly address: ReplyAddress;
  readonly messageId: string;
  readonly params: Readonly<Record<string, unknown>>;
  /** What the log says if it fails. Without it, a failure is expected and not logged. */
  readonly fix?: string;
}

/** Reacts to a message or edits it, through its channel's own plugin. False if that was not done. */
export async function act(
  { api, log }: Parts,
  { action, address, messageId, params, fix }: Action,
  cfg: OpenClawConfig = currentConfig(api),
): Promise<boolean> {
  const { channel, to, accountId } = address;
  let problem: string | undefined;
  try {
    const result = await (
      await channelPlugin(api, channel)
    )?.actions?.handleAction?.({
      ...{ channel, action, cfg, accountId, requesterAccountId: accountId },
      params: { to, target: to, messageId, ...params },
      toolContext: {
        currentChannelProvider: channel,
        currentChannelId: to,
        currentMessageId: messageId,
      },
    });
    if (result === undefined) problem = "its plugin has no such action";
    else if (refusal.safeParse(result).success) problem = "it refused";
  } catch (error) {
    problem = kindOfError(error);
  }
  if (problem && fix) log.warn(`could not ${action} on ${channel} (${problem}). ${fix}`);
  return problem === undefined;
}
