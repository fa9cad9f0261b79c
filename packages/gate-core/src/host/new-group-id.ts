// Telegram gives a group a new id when it makes it a supergroup, and the host passes neither of its
// notices on. But any call to the old id is then refused with the new one.
import * as z from "zod";
import type { MessageEvent } from "../conversation/events.ts";
import { chatKey, type Place } from "../model/place.ts";
import { Deadline } from "../pipeline/deadline.ts";
import { sharedCache } from "../store/registry.ts";
import { currentConfig } from "./api.ts";
import { kindOfError } from "./delivery.ts";
import type { LiveGate } from "./live-gate.ts";
import { channelPlugin } from "./unstable/other-plugins.ts";

const ASK_MS = 10_000;

const upgraded = z.object({ parameters: z.object({ migrate_to_chat_id: z.number() }) });

/** A group that was not upgraded shows "typing" when it is asked about, so each pair is asked once. */
const sharedAnswers = sharedCache<Promise<boolean>>({
  name: "group-upgrades",
  version: 1,
  bound: { max: 2000 },
});

async function hasBecome(
  { api, log }: LiveGate,
  old: Place,
  { message, conversation }: MessageEvent,
): Promise<boolean> {
  const call = {
    cfg: currentConfig(api),
    to: old.chat,
    accountId: conversation?.address?.accountId,
  };
  try {
    const plugin = await channelPlugin(api, old.channel);
    await new Deadline(ASK_MS).race(Promise.resolve(plugin?.heartbeat?.sendTyping?.(call)));
    return false;
  } catch (error) {
    const id = upgraded.safeParse(error).data?.parameters.migrate_to_chat_id;
    if (id === undefined) {
      log.warn(
        `could not ask whether ${chatKey(old)} has become ${chatKey(message.place)} (${kindOfError(error)}). Fix: if it has, restart the gateway.`,
      );
    }
    return String(id) === message.place.chat;
  }
}

/** Moves what the gate keeps of a group to its new id. Returns the message's place, with its former id. */
export async function followGroup(live: LiveGate, event: MessageEvent): Promise<Place> {
  const { engine, services, logic } = live.runtime;
  const { place, roomName } = event.message;
  const chat = { channel: place.channel, chat: place.chat };
  for (const old of engine.roomNames.possibleFormerIds(place, roomName)) {
    const [answers, key] = [sharedAnswers(live.registry), `${chatKey(old)} ${place.chat}`];
    const answer = answers.get(key) ?? hasBecome(live, old, event);
    answers.set(key, answer);
    if (!(await answer) || engine.roomNames.withFormerId(place).formerChat) continue;
    services.settings.move?.(old, chat);
    logic.moved?.(old, chat);
    engine.roomNames.move(old, chat);
    live.log.info(`${chatKey(old)} has become ${chatKey(chat)}, and its settings have followed`);
  }
  return engine.roomNames.withFormerId(place);
}
