import { valueAt } from "../../model/config-change.ts";
import { kindOf } from "../../model/gate-kind.ts";
import { faultsOfOpenChannels, runningPredecessor } from "../doctor/host.ts";
import { UsageError } from "../flags.ts";
import { type Draft, gateConfigPath } from "./draft.ts";
import type { Prompter, SetupHost } from "./host.ts";
import { chooseModel } from "./model.ts";
import type { SetupFlags } from "./options.ts";
import { chooseOwner } from "./owner.ts";
import { chooseRooms, openRooms, type Room } from "./rooms.ts";

export type Wishes = Pick<
  SetupFlags,
  "room" | "owner" | "model" | "server" | "presets" | "buttons" | "yes"
> & {
  /** For `doctor --fix`: mend every open channel, and offer nothing that is a matter of taste. */
  readonly fix?: boolean;
};

async function choosePresets(
  { gate }: SetupHost,
  draft: Draft,
  named: readonly string[],
  prompter: Prompter | undefined,
): Promise<void> {
  for (const [flag, { settings, question, effect }] of Object.entries(gate.setup?.presets ?? {})) {
    const changes = Object.entries(settings)
      .filter(([key, value]) => valueAt(draft.running, [...gateConfigPath(gate), key]) !== value)
      .map(([key, value]) => ({ path: [key], value, why: effect }));
    if (changes.length === 0) continue;
    const message = `${question} ${effect}`;
    if (named.includes(flag) || (await prompter?.confirm({ message, initialValue: false }))) {
      draft.addToGate({ changes });
    }
  }
}

/** It widens what other plugins can do too, so it is never chosen for the operator. */
async function offerButtons(
  host: SetupHost,
  draft: Draft,
  isNamed: boolean,
  prompter: Prompter | undefined,
): Promise<void> {
  const path = ["gateway", "controlUi", "experimental", "customPlugins"];
  if (valueAt(draft.running, path) === true) return;
  if (!host.hasCustomUi) {
    if (isNamed) throw new UsageError("--buttons needs a newer OpenClaw, with custom plugin UI.");
    return;
  }
  const why =
    "Turn on OpenClaw's experimental custom plugin UI. It lets every installed plugin run code in the Control UI, with the rights of whoever is logged in.";
  const message = `Would you like buttons on the dashboard, instead of commands to copy? You can do without. A yes means this: ${why}`;
  if (isNamed || (await prompter?.confirm({ message, initialValue: false })))
    draft.add({ path, value: true, why });
}

/** The doctor's findings that one setting puts right, with no choice to be made. */
async function repair(
  host: SetupHost,
  draft: Draft,
  rooms: readonly Room[],
  isFix: boolean,
): Promise<void> {
  const settings = await host.settings(host.agents[0]?.id ?? "main");
  const predecessor = runningPredecessor(host.gate, settings);
  if (predecessor !== undefined) {
    const why = `Switch off ${predecessor}, which this plugin replaces.`;
    draft.add({ path: ["plugins", "entries", predecessor, "enabled"], value: false, why });
  }
  if (!kindOf(host.gate).followsRoom) return;
  const open = settings.channels.filter(
    ({ id, deliversUnmentioned }) =>
      rooms.some(({ place }) => place.channel === id) || (isFix && deliversUnmentioned),
  );
  const { mustAnswer, marking } = faultsOfOpenChannels(open, settings);
  for (const { id } of mustAnswer) {
    const why = `On ${id}, let the agent stay silent when a line that reaches it was not for it.`;
    draft.add({ path: ["surfaces", id, "silentReply", "group"], value: "allow", why });
  }
  for (const { marksEveryLine = "" } of marking) {
    const why = "Put the receipt emoji only on lines that tag the agent.";
    draft.add({ path: marksEveryLine.split("."), value: "group-mentions", why });
  }
}

/** Fills the draft from the flags and, at a terminal, from questions. Returns the chosen rooms. */
export async function plan(host: SetupHost, draft: Draft, wishes: Wishes): Promise<Room[]> {
  const prompter = wishes.yes ? undefined : host.prompter;
  const rooms = await chooseRooms(host, draft, wishes.room, prompter);
  const prepared = await host.gate.setup?.prepare?.(draft.gateConfig(), {
    agents: host.agents,
    workspaceOf: (agent) => host.workspaceOf(agent),
    ask: async (message, initialValue) =>
      (await prompter?.text({ message, initialValue })) ?? initialValue,
  });
  draft.addToGate(prepared ?? { changes: [] });
  openRooms(host, draft, rooms);
  await chooseOwner(host, draft, { named: wishes.owner, rooms, prompter });
  await chooseModel(host, draft, { ...wishes, prompter });
  await choosePresets(host, draft, wishes.presets, wishes.fix ? undefined : prompter);
  await offerButtons(host, draft, wishes.buttons, wishes.fix ? undefined : prompter);
  await repair(host, draft, rooms, wishes.fix === true);
  return rooms;
}
