import { profileOf } from "../../channels/profiles.ts";
import { kindOf } from "../../model/gate-kind.ts";
import type { Check, Gate } from "../../gate/gate.ts";
import { terminalPrefix } from "../../gate/way-back.ts";
import type { ChannelSettings, HostSettings } from "../context.ts";
import { inTerminal } from "../details.ts";

function found(applies: boolean, check: Check): Check[] {
  return applies ? [check] : [];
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
  const setup = `${terminalPrefix(gate)} setup`;
  const repair = inTerminal(`${terminalPrefix(gate)} doctor --fix`);
  return [
    ...found(gated.length > 0, {
      name: "mention gating",
      // Beside a channel that is open, one that needs a mention is the owner's choice.
      status: open.length > 0 ? "ok" : "warn",
      summary: `On ${idsOf(gated)} the agent hears only messages that tag it, so the gate has nothing to do.`,
      step: inTerminal(setup),
      detail: `On ${idsOf(gated)} the host drops every group line that does not mention the agent, before the gate sees it.`,
      fix: `Run ${setup}. Or, for each group to be gated, set ${gated.map((it) => it.mentionSetting).join(" or ")} to false.`,
    }),
    ...found(mustAnswer.length > 0, {
      name: "silent replies",
      status: "warn",
      summary: `On ${idsOf(mustAnswer)} the agent must answer every message that it gets, even with nothing to say.`,
      step: `Let it stay silent. ${repair}`,
      detail: `On ${idsOf(mustAnswer)} the agent must answer each line that the gate passes, also when the gate fails open.`,
      fix: "openclaw config set agents.defaults.silentReply.group allow (a surfaces.<channel>.silentReply.group overrides it)",
    }),
    ...found(marking.length > 0, {
      name: "receipt marks",
      status: "warn",
      summary: `On ${idsOf(marking)} the agent puts its "seen" emoji on every message, even those that it will not answer.`,
      step: `Keep the emoji for messages that tag it. ${repair}`,
      detail: `On ${idsOf(marking)} skipped lines get the receipt emoji, which is set before the gate runs.`,
      fix: [...markSettings].map((key) => `openclaw config set ${key} group-mentions`).join("; "),
    }),
    ...found(!usesRoomEvents && typing.length > 0, {
      name: "typing",
      status: "ok",
      detail: `On ${idsOf(typing)} skipped lines show "typing" for a moment, before the gate runs. That does no harm.`,
      fix: "To hide it, run openclaw config set messages.groupChat.unmentionedInbound room_event. The agent then needs its message tool to answer a line that does not mention it.",
    }),
  ];
}

function checkPlugins(gate: Gate, settings: HostSettings): Check[] {
  const name = "original plugin";
  const checks = found(settings.namesakes.length > 0, {
    name,
    status: "warn",
    detail: `Another plugin with the id ${gate.id} is in ${settings.namesakes.join(", ")}. The host loads only one of them.`,
    fix: "Remove that folder, and take it out of plugins.load.paths.",
  });
  const replaces = runningPredecessor(gate, settings);
  if (replaces === undefined) return checks;
  const detail = `${replaces} is enabled beside this plugin, so a message may be judged and paid for twice.`;
  const fix = `openclaw plugins disable ${replaces}`;
  return [...checks, { name, status: "fail", step: inTerminal(fix), detail, fix }];
}

export function checkHost(gate: Gate, settings: HostSettings): Check[] {
  const checks = [
    ...(kindOf(gate).followsRoom ? checkGroups(gate, settings) : []),
    ...found(!settings.hasOwner, {
      name: "owner",
      status: "warn",
      detail:
        "No owner is named, so nobody may be able to switch the gate or mark a mistake in chat.",
      fix: `Run ${terminalPrefix(gate)} setup, which finds your id for commands.ownerAllowFrom.`,
    }),
    ...checkPlugins(gate, settings),
  ];
  return checks.length > 0
    ? checks
    : [{ name: "host settings", status: "ok", detail: "Nothing is in the gate's way." }];
}
