import { profileOf } from "../../channels/profiles.ts";
import { openRoom } from "../../channels/room-config/open-room.ts";
import type { RoomToOpen } from "../../channels/room-config/room-map.ts";
import { roomRulesOf } from "../../channels/room-config/rules.ts";
import { splitRoomId } from "../../channels/room-id.ts";
import { CommandError } from "../../gate/command.ts";
import { terminalPrefix } from "../../gate/way-back.ts";
import { type ConfigTree, forShell, treeAt } from "../../model/config-change.ts";
import { kindOf } from "../../model/gate-kind.ts";
import { chatKey, type Place, roomKey } from "../../model/place.ts";
import { printable } from "../wording.ts";
import type { Draft } from "./draft.ts";
import type { KnownGroup, SetupHost } from "./host.ts";
import { channelsOf, readRoom } from "./options.ts";
import { askToType } from "./questions.ts";

export type Room = KnownGroup & RoomToOpen;

const MAX_NAME_LENGTH = 60;
const MAX_LISTED = 20;

/** The ids under a channel's map of rooms, in whichever account, server or team it lies. */
function listedIds(tree: ConfigTree, maps: readonly string[]): string[] {
  return Object.keys(tree).flatMap((key) =>
    maps.includes(key) ? Object.keys(treeAt(tree, [key])) : listedIds(treeAt(tree, [key]), maps),
  );
}

function roomAt(place: Place, known: readonly KnownGroup[]): Room {
  const group = known.find((each) => chatKey(each.place) === chatKey(place));
  const name = printable(group?.name ?? "")
    .slice(0, MAX_NAME_LENGTH)
    .trim();
  const named = place.thread === undefined ? `"${name}"` : `topic ${place.thread} of "${name}"`;
  return { ...group, place, label: name ? named : printable(roomKey(place)) };
}

/** The groups that the agent has been in, and then those that the config lists. */
async function knownRooms(host: SetupHost, config: ConfigTree): Promise<Room[]> {
  const channels = channelsOf(config);
  const listed = channels.flatMap((channel) => {
    const rules = roomRulesOf(channel);
    const ids = rules ? listedIds(treeAt(config, ["channels", channel]), rules.map) : [];
    return ids.map((id) => ({ place: { channel, chat: splitRoomId(id, channel).chat } }));
  });
  const groups = [...(await host.groups()), ...listed].filter(
    ({ place }) =>
      channels.includes(place.channel) && roomRulesOf(place.channel)?.id.test(place.chat) !== false,
  );
  const places = new Map(groups.map(({ place }) => [chatKey(place), place]));
  return [...places.values()].map((place) => roomAt(place, groups));
}

function howToName(host: SetupHost, known: readonly Room[]): string {
  if (known.length === 0) {
    return "OpenClaw knows no group yet. Tag the agent once in your group, and run setup again. If it does not answer there, OpenClaw keeps that group out: look for the group's id in the output of openclaw logs.";
  }
  const commands = known.slice(0, MAX_LISTED).map(({ place, name, label }) => {
    const command = `${terminalPrefix(host.gate)} setup --room ${forShell(printable(roomKey(place)))}`;
    return `  ${command}${name ? `   # ${label}` : ""}`;
  });
  return ["No group was chosen, so none is changed. To choose one:", ...commands].join("\n");
}

/** The rooms that are named, else those that are picked. Never one of setup's own choosing. */
export async function chooseRooms(
  host: SetupHost,
  draft: Draft,
  named: readonly string[],
  prompter: SetupHost["prompter"],
): Promise<Room[]> {
  const known = await knownRooms(host, draft.running);
  const read = (typed: string): Room => roomAt(readRoom(typed, draft.running), known);
  const rooms = named.map(read);
  if (rooms.length === 0 && prompter && known.length > 0) {
    const options = known.map((room) => ({
      value: room,
      label: room.label,
      hint: room.name && printable(chatKey(room.place)),
    }));
    const picked = await prompter.multiselect<Room | "other">({
      message:
        "In which groups should it work? Press Space to pick a group, and Enter when you are done.",
      options: [...options, { value: "other", label: "Another group, by its id" }],
    });
    rooms.push(...picked.filter((room) => room !== "other"));
    if (picked.includes("other")) {
      rooms.push(await askToType(prompter, "The group, such as telegram:-100123", read));
    }
  }
  if (rooms.length === 0) draft.notes.push(howToName(host, known));
  return [...new Map(rooms.map((room) => [roomKey(room.place), room])).values()];
}

function deliverEveryLine(draft: Draft, room: Room): void {
  const { channel } = room.place;
  const rules = roomRulesOf(channel);
  if (!rules) {
    const setting = profileOf(channel).mentionSetting ?? "requireMention";
    draft.notes.push(
      `Setup does not know how ${channel} admits groups, and leaves its settings alone. For the gate to see every line of ${room.label}, set channels.${channel}.${setting} to false.`,
    );
    return;
  }
  const opening = openRoom(rules, draft, room);
  if ("refusal" in opening) {
    throw new CommandError(`Setup cannot open ${room.label}. ${opening.refusal}`);
  }
  draft.add(...opening.changes);
  if (room.isSetToMentions) {
    draft.notes.push(
      `In ${room.label}, an earlier /activation mention overrules the config. Send /activation always there.`,
    );
  }
}

export function openRooms({ gate }: SetupHost, draft: Draft, rooms: readonly Room[]): void {
  for (const room of rooms) {
    // A gate that skips nothing would leave the agent to answer every line.
    if (kindOf(gate).followsRoom) deliverEveryLine(draft, room);
    draft.addToGate(gate.setup?.enforceIn?.(draft.gateConfig(), room) ?? { changes: [] });
  }
}
