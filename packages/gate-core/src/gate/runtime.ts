import * as z from "zod";
import { Engine } from "../conversation/engine.ts";
import type { Histories } from "../conversation/histories.ts";
import { type Decision, type Mode, modeSetting } from "../model/decision.ts";
import { type GateKind, kindOf } from "../model/gate-kind.ts";
import { silentLog } from "../model/log.ts";
import type { Identity, Message } from "../model/message.ts";
import type { Place } from "../model/place.ts";
import { explainReason } from "../model/reasons.ts";
import { Health } from "../pipeline/health.ts";
import { type LineReader, sharedReader } from "../reading/shared-reader.ts";
import type { Scope } from "../store/scoped-state.ts";
import type { Gate, GateConfig, GateLogic } from "./gate.ts";
import type { Services } from "./services.ts";

/** A gate built with its config. The live plugin, the terminal and `replay` each hold one. */
export interface GateRuntime {
  readonly gate: Gate;
  readonly kind: GateKind;
  readonly config: GateConfig;
  readonly logic: GateLogic;
  readonly services: Services;
  readonly health: Health;
  readonly reader: LineReader;
  readonly engine: Engine;
  modeAt(place: Place | undefined): { mode: Mode; setBy: Scope | "config" };
  /** A reason in plain words. */
  explain(reason: string): string;
  /** @deprecated Use `engine.histories`. */
  readonly rooms: Histories;
  /** @deprecated Use `engine.message`. */
  judge(message: Message, self: Identity, isOwner: () => boolean): Promise<Decision> | undefined;
}

export function parseConfig<Config extends GateConfig>(gate: Gate<Config>, raw: unknown): Config {
  const parsed = gate.config.safeParse(raw ?? {});
  if (parsed.success) return parsed.data;
  throw new Error(`The config of ${gate.id} is not valid:\n${z.prettifyError(parsed.error)}`);
}

export function createRuntime(gate: Gate, config: GateConfig, services: Services): GateRuntime {
  const logic = gate.create(config, services);
  const { log, registry, ledger, reader = sharedReader() } = services;
  const now = (): number => services.now();
  const parts = { kind: kindOf(gate), health: new Health(log, now), reader };

  const modeAt: GateRuntime["modeAt"] = (place) => {
    const set = services.settings.resolve("mode", place);
    const stored = set && modeSetting.safeParse(set.value).data;
    if (set && stored) return { mode: stored, setBy: set.scope };
    return { mode: (place && logic.modeAt?.(place)) ?? config.mode ?? "enforce", setBy: "config" };
  };

  const engine = new Engine({
    ...parts,
    id: gate.id,
    priority: gate.priority,
    pipeline: logic,
    registry,
    ledger,
    now,
    log,
    logsDecisions: logic.logDecisions !== false && log !== silentLog,
    stateDir: services.host?.stateDir,
    storesText: config.ledger?.includeText === true,
    reads: logic.reads,
    manners: logic.manners,
    learnsAt: logic.learnsAt,
    resume: services.resume,
    settled: (...about) => logic.settled?.(...about),
    agents: () => services.host?.agents() ?? [],
    modeAt: (place) => modeAt(place).mode,
    identify: (self, place) => logic.identify?.(self, place) ?? self,
    awaits: (...about) => logic.awaits?.(...about) ?? false,
    apply: async (...delegated) => (await logic.apply?.(...delegated)) ?? false,
  });
  return {
    ...parts,
    gate,
    config,
    logic,
    services,
    engine,
    modeAt,
    explain: (reason) => explainReason(reason, gate.reasons),
    rooms: engine.histories,
    judge(message, self, isOwner) {
      const outcome = engine.message({ message, self, isOwner });
      if (modeAt(message.place).mode === "off") return undefined;
      return outcome.then(({ decision }) => decision as Decision);
    },
  };
}
