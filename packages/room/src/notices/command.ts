import { type ChatCommand, CommandError, requireOwner } from "@openclaw-gates/gate-core";
import type { RoomContext } from "../context.ts";
import { changeNotices, readNotices } from "./stored.ts";

/** Switches the direct messages about faults, for all gates at once. With no word, it says how they stand. */
export function notifyCommand({ gate, config, services }: RoomContext): ChatCommand {
  const [{ host, log }, command] = [services, `/${gate.command} notify`];
  return {
    usage: "notify [on|off]",
    run(request) {
      requireOwner(request);
      const word = request.args.trim().toLowerCase();
      if (!host || !["", "on", "off"].includes(word))
        throw new CommandError(`Send ${command} on, or ${command} off.`);
      if (word !== "") changeNotices(host, log, { isOn: word === "on" });
      const { isOn = config.notifyOwner } = readNotices(host, log);
      if (!isOn)
        return `You get no message when a gate stops working. To get them again: ${command} on`;
      return host.ownerChats?.().length
        ? "If a gate stops working, an owner gets a direct message, at most once a day."
        : "These messages are on, but no owner has a direct chat that the gate can be sure of. Name one in commands.ownerAllowFrom, such as telegram:123456. An IRC name will not do.";
    },
  };
}
