import { dirname } from "node:path";
import type { OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import { placeOf } from "../../channels/place.ts";
import { sharedPeers } from "../../conversation/peers.ts";
import type { Gate } from "../../gate/gate.ts";
import type { GateRuntime } from "../../gate/runtime.ts";
import { terminalPrefix, wayBack } from "../../gate/way-back.ts";
import { treeAt } from "../../model/config-change.ts";
import { messageOf } from "../../model/failure.ts";
import { kindOf } from "../../model/gate-kind.ts";
import { hasClosedRoom } from "../../operator/setup/opened-rooms.ts";
import { readRecord } from "../../operator/setup/record.ts";
import { configSdk, gatewaySdk } from "../kept-sdk.ts";
import type { HostParts } from "../parts.ts";
import { stateDirOf } from "../services.ts";
import { groupChannels } from "../settings.ts";
import { detached } from "../unstable/detached-context.ts";
// Not loaded on first use, since by then an uninstall has deleted these files.
import { readConfigFile } from "./config-file.ts";
import { awaitCalm } from "./reload.ts";
import { closeRoomsIfRemoved, type Removal } from "./removal.ts";
import { knownRoomGates, markRoomGate } from "./room-gates.ts";

/** A config edit starts the gate anew, so its start is the moment at which the config turns it off. */
function warnIfOff(api: OpenClawPluginApi, { gate, config, logic, services }: GateRuntime): void {
  const isOffIn = (channel: string): boolean =>
    config.mode === "off" ||
    (logic.roomIds ?? []).some(
      (address) => logic.modeAt?.(placeOf({ channel, address })) === "off",
    );
  const open = groupChannels(api.config).filter((channel) => channel.deliversUnmentioned);
  if (open.some(({ id }) => isOffIn(id))) {
    services.log.warn(`is switched off in its config. ${wayBack(gate)}`);
  }
}

/** At a room gate's start. It never opens a room: the operator may have come to want it closed. */
export function noteStart(api: OpenClawPluginApi, runtime: GateRuntime): void {
  const { gate, kind, services } = runtime;
  if (!kind.followsRoom) return;
  warnIfOff(api, runtime);
  // The host's current config is still the one before a reload.
  const [config, stateDir] = [treeAt(api.config, []), stateDirOf(api, gate.id)];
  try {
    markRoomGate(config, gate.id, stateDir);
    const gates = knownRoomGates(dirname(stateDir));
    if (gates.some((each) => hasClosedRoom(config, readRecord(each.stateDir))))
      services.log.warn(
        `is back, but since its removal the agent answers only when tagged. To let it join in again, run: ${terminalPrefix(gate)} setup`,
      );
  } catch (error) {
    services.log.warn(`cannot put requireMention back if it is removed: ${messageOf(error)}`);
  }
}

/** The host tells a plugin nothing unless a gateway runs it, and then only that it is stopped. The config says why. */
export function watchForRemoval({ api, registry, log }: HostParts, gate: Gate): void {
  if (!kindOf(gate).followsRoom) return;
  const { lifecycle }: Partial<OpenClawPluginApi> = api;
  const removal = (running: Removal["running"]): Removal => ({
    ...{ id: gate.id, log, running, readConfig: readConfigFile },
    root: dirname(stateDirOf(api, gate.id)),
  });
  const running = (): string[] =>
    [...sharedPeers(registry)].flatMap(([id, peer]) => (peer.guards ? [id] : []));
  lifecycle?.registerRuntimeLifecycle({
    id: `${gate.id}-removal`,
    async cleanup({ reason, sessionKey }) {
      if (reason !== "disable" || sessionKey) return;
      const later = removal(running);
      await Promise.all([configSdk(), gatewaySdk()]);
      // A save in the middle of the host's own change would make that fail.
      void detached(() => awaitCalm().then(() => closeRoomsIfRemoved(later)));
    },
  });
  // For a host that takes up a change to its plugins only by restarting.
  api.on("gateway_stop", async ({ reason }) => {
    if (!reason?.startsWith("gateway ")) return;
    const now = removal(() => []);
    // Reading the config takes a moment, which a stop is spared where setup has never run.
    const gates = knownRoomGates(now.root);
    if (gates.some(({ stateDir }) => readRecord(stateDir).length > 0))
      await closeRoomsIfRemoved(now);
  });
}
