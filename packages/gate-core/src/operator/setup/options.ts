import * as z from "zod";
import { roomRulesOf } from "../../channels/room-config/rules.ts";
import { splitRoomId } from "../../channels/room-id.ts";
import type { Gate } from "../../gate/gate.ts";
import { type ConfigTree, isTree, treeAt } from "../../model/config-change.ts";
import type { Place } from "../../model/place.ts";
import { parseFlags, UsageError } from "../flags.ts";
import { printable } from "../wording.ts";

const text = z.string().trim().min(1, "needs a value").optional();
const toggle = z.boolean().default(false);

export const SETUP_FLAGS = z.object({
  room: z
    .array(z.string())
    .default([])
    .describe("<channel:id>… A group to put the gate to work in, such as telegram:-100123"),
  owner: text.describe("<channel:id> Who may switch the gate in chat, such as telegram:123456"),
  model: text.describe(
    "<provider/model> The classifier. Local: ollama/…, lmstudio/… or llamacpp/…",
  ),
  server: text.describe("<url> The address of a local model server, if it is not the usual one"),
  buttons: toggle.describe(
    "Let the dashboard act with one press. This lets every installed plugin run code in the Control UI",
  ),
  yes: toggle.describe("Ask nothing. Only what the other flags name is chosen"),
  "dry-run": toggle.describe("Show the changes, and make none"),
  undo: toggle.describe("Take back what setup has changed"),
  help: toggle.describe("Show this"),
});

/** `presets` names those of the gate's own flags that were given. */
export type SetupFlags = z.output<typeof SETUP_FLAGS> & { readonly presets: readonly string[] };

/** `doctor --fix` hands the doctor's own flags on. */
export const FIX_FLAGS = SETUP_FLAGS.omit({ undo: true }).extend({
  fix: toggle.describe("Put right what the config can mend, then check"),
  since: text.describe("<time> As for doctor"),
  agent: text.describe("<id> As for doctor"),
  json: toggle.describe("As for doctor"),
});

export function withPresets(schema: z.ZodObject, { setup }: Gate): z.ZodObject {
  const presets = Object.entries(setup?.presets ?? {});
  return schema.extend(
    Object.fromEntries(presets.map(([flag, { effect }]) => [flag, toggle.describe(effect)])),
  );
}

export function readFlags<Schema extends z.ZodObject>(
  schema: Schema,
  gate: Gate,
  argv: readonly string[],
): z.output<Schema> & Pick<SetupFlags, "presets"> {
  const { flags, positionals } = parseFlags(withPresets(schema, gate), argv);
  const presets = Object.keys(gate.setup?.presets ?? {}).filter((flag) => flags[flag]);
  if (positionals.length === 0) return { ...(flags as z.output<Schema>), presets };
  throw new UsageError(`"${printable(positionals.join(" "))}" is not understood here. See --help.`);
}

/** The chat services that the config has, and has not switched off. */
export function channelsOf(config: ConfigTree): string[] {
  return Object.entries(treeAt(config, ["channels"]))
    .filter(([id]) => id !== "defaults" && id !== "modelByChannel")
    .flatMap(([id, own]) => (isTree(own) && own.enabled !== false ? id : []));
}

function splitChannel(typed: string, config: ConfigTree): { channel: string; id: string } {
  const channels = channelsOf(config);
  const [, prefix = "", id = ""] = /^(?:agent:[^:]+:)?([^:]*):\s*(.*)$/su.exec(typed.trim()) ?? [];
  const channel = prefix.trim().toLowerCase();
  if (channels.length === 0) {
    throw new UsageError("OpenClaw has no chat channel yet. Add one with: openclaw channels add");
  }
  if (!channels.includes(channel)) {
    throw new UsageError(
      `"${printable(typed)}" must start with one of your channels and a colon: ${channels.map((each) => `${each}:`).join(" ")}`,
    );
  }
  if (!/^[^\s*\p{C}]+$/u.test(id) || id.includes("${")) {
    throw new UsageError(`"${printable(typed)}" needs one id after the colon, with no space or *.`);
  }
  return { channel, id };
}

export function readRoom(typed: string, config: ConfigTree): Place {
  const { channel, id } = splitChannel(typed, config);
  const place = { channel, ...splitRoomId(id, channel) };
  const rules = roomRulesOf(channel);
  if (rules?.id.test(place.chat) === false) {
    throw new UsageError(
      `"${printable(place.chat)}" is not the id of a group on ${channel}. With no --room, setup lists the groups that it knows.`,
    );
  }
  if (place.thread !== undefined && (!rules?.topics || !/^\d+$/u.test(place.thread))) {
    throw new UsageError(`That thread cannot be set up alone. Name ${channel}:${place.chat}.`);
  }
  return place;
}

/** As `commands.ownerAllowFrom` has it. */
export function readOwner(typed: string, config: ConfigTree): string {
  const { channel, id } = splitChannel(typed, config);
  // The host ignores an owner who is written `channel:user:id`.
  const bare = id.replace(/^user:/u, "");
  if (roomRulesOf(channel)?.personId?.test(bare) === false) {
    throw new UsageError(
      `"${printable(bare)}" is not a person's id on ${channel}, which is a number. With no --owner, setup lists the people that it knows.`,
    );
  }
  return `${channel}:${bare}`;
}
