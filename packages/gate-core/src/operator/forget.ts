import { type Erased, type Eraser, sharedPeers } from "../conversation/peers.ts";
import { CommandError } from "../gate/command.ts";
import type { Erasure } from "../model/erasure.ts";
import { messageOf } from "../model/failure.ts";
import { chatKey, roomKey } from "../model/place.ts";
import { sharedCache } from "../store/registry.ts";
import { fold } from "@openclaw-gates/reader";
import { erase } from "./erase.ts";
import type { Result, ToolRequest } from "./request.ts";
import { count } from "./wording.ts";

const CONFIRM_MS = 5 * 60_000;

/** When each deletion was asked about. */
const sharedAsked = sharedCache<number>({
  name: "erasures-asked",
  version: 1,
  bound: { max: 100 },
});

type Person = NonNullable<Erasure["person"]>;

/** Names are not stored, so one is known only while a line of its bearer's is in memory. */
function personMeant({ runtime, args, place, audience }: ToolRequest, typed: string): Person {
  const [, channel, id] = /^([a-z][\w-]*):(\S+)$/u.exec(typed) ?? [];
  if (channel && id) return { channel, id };
  const wanted = fold(typed).replace(/^<?@!?|>$/gu, "");
  const people = new Map<string, Person>();
  for (const room of runtime.engine.lines.all()) {
    const { channel } = room.place;
    const isHere = place !== undefined && roomKey(room.place) === roomKey(place);
    for (const { id, senderId, name, handle = "", self } of room.lines) {
      const names = [name, name.split(" ")[0] ?? "", handle, senderId];
      const isMeant =
        typed === ""
          ? isHere && id === args.messageId
          : names.some((each) => fold(each) === wanted);
      if (isMeant && !self) people.set(`${channel}:${senderId}`, { channel, id: senderId });
    }
  }
  const [only, other] = people.values();
  if (only && !other) return only;
  const ids = [...people.keys()].map((each) => audience.quote(each)).join(", ");
  throw new CommandError(
    other
      ? `Several people have that name. Give the id of one: ${ids}.`
      : `Whom? A name works only while the gateway runs, and for somebody who has written lately. Else give their channel and id: ${audience.prefix} forget telegram:123456`,
  );
}

/** Every gate: those of this gateway, or with none running, those that have stored anything. */
async function erasersOf({ runtime, context }: ToolRequest): Promise<Map<string, Eraser>> {
  const own: Eraser = (erasure) => erase(runtime, erasure);
  const all = new Map([[runtime.gate.id, own], ...((await context.otherErasers?.()) ?? [])]);
  for (const [id, peer] of sharedPeers(runtime.services.registry)) {
    if (peer.erase && !all.has(id)) all.set(id, peer.erase);
  }
  return all;
}

function describe(gate: string, { decisions, jobs, unattributed }: Erased): string {
  const unknown = ` ${count(unattributed, "older decision")} cannot be traced to any sender, so some of theirs may be among them. purge deletes those too.`;
  return `- ${gate}: deleted ${count(decisions, "decision")}${jobs > 0 ? ` and ${count(jobs, "job")}` : ""}.${unattributed > 0 ? unknown : ""}`;
}

/** Asks first. In chat, a yes counts only after that question. */
async function confirmed(
  request: ToolRequest,
  person: Person | undefined,
  typed: string,
): Promise<Result> {
  const { runtime, audience, place, isInOwnChat, roomName, args, where } = request;
  const isInChat = audience.prefix.startsWith("/");
  const isOneRoom =
    place && !isInOwnChat && (isInChat ? roomName !== undefined || args.isHere : true);
  const erasure = { person, chat: isOneRoom ? chatKey(place) : undefined };
  const erasers = await erasersOf(request);
  const asked = sharedAsked(runtime.services.registry);
  const key = JSON.stringify([erasure, runtime.gate.id]);
  const wasAsked = runtime.services.now() - (asked.get(key) ?? -Infinity) < CONFIRM_MS;
  const whose = person
    ? `about ${audience.quote(`${person.channel}:${person.id}`)}`
    : "about chats";
  if (!args.yes || (isInChat && !wasAsked)) {
    asked.set(key, runtime.services.now());
    const again = isInChat
      ? `send this within 5 minutes: ${audience.prefix} ${typed} yes${roomName === undefined ? (isOneRoom ? " here" : "") : ` in ${erasure.chat}`}`
      : "run it again with --yes.";
    const lines = [
      `This deletes for good all that is stored ${whose} in ${isOneRoom ? where : "every room"}, by ${[...erasers.keys()].join(", ")}.`,
      `Any job that this covers is stopped. Settings and the work that jobs have done stay, and so does OpenClaw's own history. To go ahead, ${again}`,
    ];
    return { data: { erased: null }, lines, outcome: "nothing" };
  }
  asked.delete(key);
  const erased: Record<string, Erased> = {};
  const lines: string[] = [];
  for (const [gate, eraseThere] of erasers) {
    try {
      lines.push(describe(gate, (erased[gate] = await eraseThere(erasure))));
    } catch (error) {
      lines.push(
        `- ${gate}: not all could be deleted (${messageOf(error)}). Run its doctor, and try again.`,
      );
    }
  }
  if (request.context.otherErasers)
    lines.push(
      "No gateway answered. If one is running, it still remembers the last lines: send this command in chat too.",
    );
  return {
    data: { erased },
    lines,
    outcome: Object.keys(erased).length < erasers.size ? "fault" : undefined,
  };
}

export function forget(request: ToolRequest): Promise<Result> {
  const person = personMeant(request, request.args.words?.join(" ") ?? "");
  return confirmed(request, person, `forget ${person.channel}:${person.id}`);
}

export function purge(request: ToolRequest): Promise<Result> {
  return confirmed(request, undefined, "purge");
}
