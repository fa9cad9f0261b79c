import type { OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import { placeOf } from "../../channels/place.ts";
import type { Gate } from "../../gate/gate.ts";
import type { GateRuntime } from "../../gate/runtime.ts";
import { OPEN_ROOM_WARNING, wayBack } from "../../gate/way-back.ts";
import { kindOf } from "../../model/gate-kind.ts";
import type { Log } from "../../model/log.ts";
import { currentConfig } from "../api.ts";
import { groupChannels } from "../settings.ts";

function openChannels(api: OpenClawPluginApi, gate: Gate): string[] {
  const channels = kindOf(gate).followsRoom ? groupChannels(currentConfig(api)) : [];
  return channels.filter((channel) => channel.deliversUnmentioned).map(({ id }) => id);
}

/** A config edit starts the gate anew, so its start is the moment at which the config turns it off. */
export function warnIfOff(
  api: OpenClawPluginApi,
  { gate, config, logic, services }: GateRuntime,
): void {
  const isOffIn = (channel: string): boolean =>
    config.mode === "off" ||
    (logic.roomIds ?? []).some(
      (address) => logic.modeAt?.(placeOf({ channel, address })) === "off",
    );
  if (openChannels(api, gate).some(isOffIn)) {
    services.log.warn(`is switched off in its config. ${wayBack(gate)}`);
  }
}

/** The host tells a plugin of its removal only inside a running gateway, where there is only a log. */
export function warnOnRemoval(api: OpenClawPluginApi, gate: Gate, log: Log): void {
  const { lifecycle }: Partial<OpenClawPluginApi> = api;
  lifecycle?.registerRuntimeLifecycle({
    id: `${gate.id}-removal`,
    cleanup({ reason, sessionKey }) {
      const open = reason === "disable" && !sessionKey ? openChannels(api, gate) : [];
      if (open.length === 0) return;
      const settings = open.map((id) => `channels.${id}`).join(" and ");
      log.warn(
        `is disabled or uninstalled. ${OPEN_ROOM_WARNING} For tags only, set requireMention to true under ${settings} in openclaw.json.`,
      );
    },
  });
}
