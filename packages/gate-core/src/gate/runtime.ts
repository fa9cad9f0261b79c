import * as z from "zod";
import { countersOf, countSpend } from "../conversation/counters.ts";
import { Engine } from "../conversation/engine.ts";
import { type Mode, modeSetting } from "../model/decision.ts";
import { type GateKind, kindOf } from "../model/gate-kind.ts";
import type { Place } from "../model/place.ts";
import { type Reasons, reasonsWith } from "../model/reasons.ts";
import { Health } from "../pipeline/health.ts";
import { type LineReader, sharedReader } from "../reading/shared-reader.ts";
import type { Scope } from "../store/scoped-state.ts";
import type { Gate, GateConfig, GateLogic } from "./gate.ts";
import type { Services, Surroundings } from "./services.ts";

/** A gate built with its config. The live plugin, the terminal and `replay` each hold one. */
export interface GateRuntime {
  readonly gate: Gate;
  readonly kind: GateKind;
  readonly reasons: Reasons;
  readonly config: GateConfig;
  readonly logic: GateLogic;
  readonly services: Services;
  readonly health: Health;
  readonly reader: LineReader;
  readonly engine: Engine;
  modeAt(place: Place | undefined): { mode: Mode; setBy: Scope | "config" };
  /** A reason in plain words. */
  explain(reason: string): string;
}

export function parseConfig<Config extends GateConfig>(gate: Gate<Config>, raw: unknown): Config {
  const parsed = gate.config.safeParse(raw ?? {});
  if (parsed.success) return parsed.data;
  throw new Error(`The config of ${gate.id} is not valid:\n${z.prettifyError(parsed.error)}`);
}

export function createRuntime(gate: Gate, config: GateConfig, around: Surroundings): GateRuntime {
  const services: Services = {
    ...around,
    record: (...about) => engine.record(...about),
    spend(usage) {
      ledger.spent?.(now(), usage);
      countSpend(countersOf(registry, gate.id), 1, usage);
    },
    outages: () => parts.health.outages(),
  };
  const logic = gate.create(config, services);
  const { log, registry, ledger, host, reader = sharedReader() } = services;
  const now = (): number => services.now();
  const reasons = reasonsWith(gate.reasons);
  const parts = { kind: kindOf(gate), health: new Health(log, now), reader, reasons, logic };

  const modeAt: GateRuntime["modeAt"] = (place) => {
    const set = services.settings.resolve("mode", place);
    const stored = set && modeSetting.safeParse(set.value).data;
    if (set && stored) return { mode: stored, setBy: set.scope };
    return { mode: (place && logic.modeAt?.(place)) ?? config.mode ?? "enforce", setBy: "config" };
  };

  const engine: Engine = new Engine({
    ...parts,
    ...{ id: gate.id, priority: gate.priority, registry, ledger, now, log },
    stateDir: host?.stateDir,
    agents: () => host?.agents() ?? services.agents ?? [],
    modeAt: (place) => modeAt(place).mode,
  });
  const explain = (reason: string): string => reasons[reason]?.words ?? reason;
  return { ...parts, gate, config, services, engine, modeAt, explain };
}
