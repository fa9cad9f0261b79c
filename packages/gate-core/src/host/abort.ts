import { withoutNames } from "@openclaw-gates/reader";
import { currentConfig } from "./api.ts";
import { agentOf } from "../channels/context.ts";
import type { LiveGate } from "./live-gate.ts";
import { looksLikeGroup, placeOf, type Whereabouts } from "../channels/place.ts";

const LONGEST_ABORT = 120;

interface Received extends Whereabouts {
  readonly content: string;
  readonly senderId?: string;
  readonly repliedText?: string;
}

/**
 * The host answers "stop", "/stop" and, in a group, "Otto stop" itself, before any dispatch hook.
 * Only `message_received` hears of them, so a gate that runs work of its own is told from there.
 */
export async function noteAbort(live: LiveGate, received: Received): Promise<void> {
  const { logic } = live.runtime;
  const { content, channel, accountId, address, senderId, sessionKey } = received;
  if (!logic.aborted || content.length > LONGEST_ABORT) return;
  const agent = agentOf({ SessionKey: sessionKey });
  const names = looksLikeGroup(received) ? live.agents.get(agent).names : [];
  const { isAbortRequestText } = await import("openclaw/plugin-sdk/command-primitives-runtime");
  const said = withoutNames(content, names, (text) => text.toLowerCase());
  if (!isAbortRequestText(said.replaceAll("@", " "))) return;

  const sender = { Provider: channel, Surface: channel, AccountId: accountId, SenderId: senderId };
  const { isOwner } = (await live.ownerCheck())(
    { ...sender, From: address, CommandAuthorized: true },
    currentConfig(live.api),
  );
  logic.aborted({ place: placeOf(received), senderId, isOwner, repliedText: received.repliedText });
}
