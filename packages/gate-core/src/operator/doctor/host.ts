import { profileOf } from "../../channels/profiles.ts";
import { kindOf } from "../../model/gate-kind.ts";
import type { Check, Gate } from "../../gate/gate.ts";
import { terminalPrefix } from "../../gate/way-back.ts";
import type { ChannelSettings, HostSettings } from "../context.ts";

function warnIf(isFaulty: boolean, name: string, detail: string, fix: string): Check[] {
  return isFaulty ? [{ name, status: "warn", detail, fix }] : [];
}

function idsOf(channels: readonly ChannelSettings[]): string {
  return channels.map(({ id }) => id).join(", ");
}

/** What is amiss on channels that deliver every line, and that `setup` can put right. */
export function faultsOfOpenChannels(
  open: readonly ChannelSettings[],
  { usesRoomEvents }: HostSettings,
): Record<"mustAnswer" | "marking", ChannelSettings[]> {
  return {
    // A room event needs no reply.
    mustAnswer: usesRoomEvents ? [] : open.filter((it) => !it.allowsSilence),
    marking: open.filter((it) => it.marksEveryLine !== undefined),
  };
}

/** The id of the plugin that this gate replaces, if it still runs. */
export function runningPredecessor(
  { id, replaces }: Gate,
  settings: HostSettings,
): string | undefined {
  return settings.enabledPlugins.find((enabled) => enabled === replaces && enabled !== id);
}

function checkGroups(gate: Gate, settings: HostSettings): Check[] {
  const { channels, usesRoomEvents } = settings;
  const gated = channels.filter((it) => !it.deliversUnmentioned);
  const open = channels.filter((it) => it.deliversUnmentioned);
  const { mustAnswer, marking } = faultsOfOpenChannels(open, settings);
  const typing = open.filter(({ id }) => profileOf(id).typesBeforeGates);
  const markSettings = new Set(marking.map((it) => it.marksEveryLine));
  return [
    ...warnIf(
      gated.length > 0,
      "mention gating",
      `On ${idsOf(gated)} the host drops every group line that does not mention the agent, before the gate sees it.`,
      `Run ${terminalPrefix(gate)} setup. Or, for each group to be gated, set ${gated.map((it) => it.mentionSetting).join(" or ")} to false.`,
    ),
    ...warnIf(
      mustAnswer.length > 0,
      "silent replies",
      `On ${idsOf(mustAnswer)} the agent must answer each line that the gate passes, also when the gate fails open.`,
      "openclaw config set agents.defaults.silentReply.group allow (a surfaces.<channel>.silentReply.group overrides it)",
    ),
    ...warnIf(
      marking.length > 0,
      "receipt marks",
      `On ${idsOf(marking)} skipped lines get the receipt emoji, which is set before the gate runs.`,
      [...markSettings].map((key) => `openclaw config set ${key} group-mentions`).join("; "),
    ),
    ...warnIf(
      !usesRoomEvents && typing.length > 0,
      "typing",
      `On ${idsOf(typing)} skipped lines show "typing" for a moment, before the gate runs.`,
      "openclaw config set messages.groupChat.unmentionedInbound room_event (the agent then needs its message tool to answer an unmentioned line)",
    ),
  ];
}

function checkPlugins(gate: Gate, settings: HostSettings): Check[] {
  const checks = warnIf(
    settings.namesakes.length > 0,
    "original plugin",
    `Another plugin with the id ${gate.id} is in ${settings.namesakes.join(", ")}. The host loads only one of them.`,
    "Remove that folder, and take it out of plugins.load.paths.",
  );
  const replaces = runningPredecessor(gate, settings);
  if (replaces === undefined) return checks;
  const detail = `${replaces} is enabled beside this plugin, so a message may be judged and paid for twice.`;
  const fix = `openclaw plugins disable ${replaces}`;
  return [...checks, { name: "original plugin", status: "fail", detail, fix }];
}

export function checkHost(gate: Gate, settings: HostSettings): Check[] {
  const faults = [
    ...(kindOf(gate).followsRoom ? checkGroups(gate, settings) : []),
    ...warnIf(
      !settings.hasOwner,
      "owner",
      "No owner is named, so nobody may be able to switch the gate or mark a mistake in chat.",
      `Run ${terminalPrefix(gate)} setup, which finds your id for commands.ownerAllowFrom.`,
    ),
    ...checkPlugins(gate, settings),
  ];
  return faults.length > 0
    ? faults
    : [{ name: "host settings", status: "ok", detail: "Nothing is in the gate's way." }];
}
