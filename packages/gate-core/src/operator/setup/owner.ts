import { terminalPrefix } from "../../gate/way-back.ts";
import { forShell, listAt } from "../../model/config-change.ts";
import { printable } from "../wording.ts";
import type { Draft } from "./draft.ts";
import type { Choice, Prompter, SetupHost } from "./host.ts";
import { channelsOf, readOwner } from "./options.ts";
import { askToType } from "./questions.ts";
import type { Room } from "./rooms.ts";

const OWNERS = ["commands", "ownerAllowFrom"];
const MAX_LISTED = 8;
const RIGHTS = "switch the gate in chat, and use OpenClaw's own owner commands and tools";

function addOwner(draft: Draft, owner: string): void {
  if (listAt(draft.running, OWNERS).includes(owner)) return;
  const value = [...listAt(draft.written, OWNERS), owner];
  draft.add({ path: OWNERS, value, why: `Make ${owner} an owner, who may ${RIGHTS}.` });
}

/** Of the rooms' channels, or of all channels where there is no owner at all. */
function channelsWithoutOwner(draft: Draft, rooms: readonly Room[]): string[] {
  const owners = listAt(draft.running, OWNERS)
    .map(String)
    .filter((owner) => owner !== "*");
  const all = channelsOf(draft.running);
  const wanted = rooms.length > 0 ? rooms.map(({ place }) => place.channel) : all;
  if (rooms.length === 0 && owners.length > 0) return [];
  // An owner with no channel in front counts on every channel.
  const covers = (owner: string, channel: string): boolean =>
    owner.toLowerCase().startsWith(`${channel}:`) || !/^[a-z-]+:/iu.test(owner);
  return wanted.filter((channel) => !owners.some((owner) => covers(owner, channel)));
}

async function pick(
  prompter: Prompter,
  draft: Draft,
  people: readonly Choice<string>[],
): Promise<string | undefined> {
  const picked = await prompter.select({
    message: `Which of these is you? An owner may ${RIGHTS}.`,
    options: [
      ...people,
      { value: "other", label: "Somebody else, by id", hint: "the agent answers /whoami with it" },
      { value: "none", label: "Name no owner now" },
    ],
  });
  if (picked !== "other") return picked === "none" ? undefined : picked;
  return askToType(prompter, "The owner, such as telegram:123456", (typed) =>
    readOwner(typed, draft.running),
  );
}

/** The owner who is named or picked. The likely ones are only ever suggested. */
export async function chooseOwner(
  host: SetupHost,
  draft: Draft,
  { named, rooms, prompter }: { named?: string; rooms: readonly Room[]; prompter?: Prompter },
): Promise<void> {
  if (named !== undefined) return addOwner(draft, readOwner(named, draft.running));
  const channels = channelsWithoutOwner(draft, rooms);
  if (channels.length === 0) return;
  const people = (await host.people())
    .filter(({ channel }) => channels.includes(channel))
    .slice(0, MAX_LISTED)
    .map(({ channel, id, name, signs }) => {
      const value = printable(`${channel}:${id}`);
      return {
        value,
        label: name ? `${printable(name)}, ${value}` : value,
        hint: printable(signs.join(", ")),
      };
    });
  const picked = prompter && people.length > 0 ? await pick(prompter, draft, people) : undefined;
  if (picked !== undefined) return addOwner(draft, picked);
  const commands = people.map(
    ({ value, label, hint }) =>
      `  ${terminalPrefix(host.gate)} setup --owner ${forShell(value)}   # ${label.replace(value, "").trim()} ${hint}`,
  );
  const next =
    people.length > 0
      ? "If one of these is you:"
      : "Send the agent a direct message and run setup again, which then finds your id.";
  draft.notes.push(
    [`No owner is named, so nobody can switch the gate in chat. ${next}`, ...commands].join("\n"),
  );
}
