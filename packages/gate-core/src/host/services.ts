import { join } from "node:path";
// By name, or the host's audit takes these two paths and the providers' requests for a leak of keys.
import { env } from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import type { OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import * as z from "zod";
import type { Log } from "../model/log.ts";
import { isTimeZone, ownerZone } from "../model/time-zone.ts";
import type { GateConfig } from "../gate/gate.ts";
import type { Host, Surroundings } from "../gate/services.ts";
import { ledgerConfig } from "../store/ledger/config.ts";
import { openLedger } from "../store/ledger/writer.ts";
import { openScopedState } from "../store/scoped-state.ts";
import { sharedValue } from "../store/registry.ts";
import { currentConfig } from "./api.ts";
import { kindOfError } from "./delivery.ts";
import { outbound } from "./outbound.ts";
import { hostOwnerChats } from "./owner-chats.ts";
import type { HostParts } from "./parts.ts";
import { resume, withoutText } from "./resume.ts";
import { hostClassifier } from "./models/classifier.ts";
import { addToHistory } from "./unstable/session-history.ts";

const NOTE_TRIES = 20;
const NOTE_RETRY_MS = 100;
const refusedNote = z.object({ enqueued: z.literal(false) });

/** One copy for all registrations, so that none writes over another's change. */
const sharedSettings = sharedValue(
  { name: "settings", version: 1, bound: "one file for each plugin" },
  openScopedState,
);

/** A logger that throws must not take a decision with it. */
export function hostLog(api: OpenClawPluginApi, gateId: string): Log {
  const write = (level: keyof Log) => (line: string) => {
    try {
      api.logger[level](`${gateId} ${line}`);
    } catch {
      // There is nowhere left to report it.
    }
  };
  return { info: write("info"), warn: write("warn") };
}

function hostPort(parts: HostParts, gateId: string, stateDir: string): Host {
  const { api, agents, log } = parts;
  return {
    stateDir,
    agents: () => agents.all(),
    workspaceOf: (agent) => api.runtime.agent.resolveAgentWorkspaceDir(currentConfig(api), agent),
    ...outbound(parts, gateId),
    ownerChats: hostOwnerChats(parts),
    withoutText,
    addToHistory: (note) =>
      addToHistory(currentConfig(api), note).catch((error: unknown) =>
        log.warn(
          `could not have the host keep a line over the stop (${kindOfError(error)}). The agent will ask for it again.`,
        ),
      ),
    privatePaths: () => [
      api.runtime.state.resolveStateDir(),
      ...[env["OPENCLAW_CONFIG_PATH"], env["OPENCLAW_OAUTH_DIR"]].flatMap((path) => path || []),
    ],
    async keyCheck() {
      const { redactSensitiveText } = await import("openclaw/plugin-sdk/logging-core");
      // With a mode given, the operator's settings for the log cannot switch it off.
      return (word) => redactSensitiveText(word, { mode: "tools" }) !== word;
    },
    async tellAgent({ agent, sessionKey, text }) {
      const note = { agentId: agent, sessionKey, text };
      // The host refuses a note until it has stored the session, and on Teams each post is a new one.
      for (let tries = 0; tries < NOTE_TRIES; tries++) {
        const result: unknown = await api.session.workflow.enqueueNextTurnInjection(note);
        if (!refusedNote.safeParse(result).success) return;
        await sleep(NOTE_RETRY_MS);
      }
      log.warn(
        "could not tell the agent of lines that it has not seen: the host refused the note.",
      );
    },
  };
}

export function stateDirOf(api: OpenClawPluginApi, gateId: string): string {
  return join(api.runtime.state.resolveStateDir(), "openclaw-gates", gateId);
}

/** At a start, when the host's current config is still the one before a reload. */
export function warnOfUnknownZone({ api, log }: HostParts): void {
  const named = api.config.agents?.defaults?.userTimezone?.trim();
  if (!named || isTimeZone(named)) return;
  log.warn(
    `does not know the time zone ${JSON.stringify(named)}, and goes by this computer's, ${ownerZone(named)}. Set agents.defaults.userTimezone to a name such as Europe/Berlin.`,
  );
}

export function hostServices(
  parts: HostParts,
  gateId: string,
  config: GateConfig,
): Surroundings & { readonly host: Host } {
  const { api, registry, log } = parts;
  const stateDir = stateDirOf(api, gateId);
  const now = (): number => Date.now();
  return {
    log,
    now,
    timeZone: () => ownerZone(currentConfig(api).agents?.defaults?.userTimezone),
    registry,
    settings: sharedSettings(registry, join(stateDir, "settings.json"), log),
    ledger: openLedger({ stateDir, config: config.ledger ?? ledgerConfig.parse({}), log, now }),
    classifier: (choice) => hostClassifier(api, choice, registry),
    mayProbe: true,
    resume: (contexts, resumed) => resume(parts, contexts, resumed),
    host: hostPort(parts, gateId, stateDir),
  };
}
