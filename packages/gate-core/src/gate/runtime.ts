import * as z from "zod";
import { type Decision, type Mode, modeSetting } from "../decision/decision.ts";
import { createHealth, type Health } from "../decision/health.ts";
import { silentLog } from "../decision/log.ts";
import { REASONS } from "../decision/reasons.ts";
import { createRunner } from "../decision/runner.ts";
import type { Review, Step } from "../decision/step.ts";
import type { Identity, Message } from "../room/message.ts";
import type { Place } from "../room/place.ts";
import { type Rooms, sharedRooms } from "../room/rooms.ts";
import type { Scope } from "../state/scoped-state.ts";
import type { Gate, GateConfig, GateLogic } from "./gate.ts";
import type { Services } from "./services.ts";

/** A gate built with its config. The live plugin, the terminal and `replay` each hold one. */
export interface GateRuntime {
  readonly gate: Gate;
  readonly config: GateConfig;
  readonly logic: GateLogic;
  readonly services: Services;
  readonly health: Health;
  readonly rooms: Rooms;
  modeAt(place: Place | undefined): { mode: Mode; setBy: Scope | "config" };
  /** Records the message at once, and then decides. Nothing where the gate is off. */
  judge(message: Message, self: Identity, isOwner: () => boolean): Promise<Decision> | undefined;
  /** A reason in plain words. */
  explain(reason: string): string;
}

/** The gates that run in this process, by plugin id. Each entry may come from another release of core. */
export type Peers = Map<
  string,
  {
    readonly priority: number;
    awaits(message: Message): boolean;
    /** An earlier gate claimed the message, so the host will not ask this one. */
    passedOver?(message: Message): void;
  }
>;

export function peersOf(services: Pick<Services, "registry">): Peers {
  return services.registry.slot("peers.v1", (): Peers => new Map());
}

export function parseConfig<Config extends GateConfig>(gate: Gate<Config>, raw: unknown): Config {
  const parsed = gate.config.safeParse(raw ?? {});
  if (parsed.success) return parsed.data;
  throw new Error(`The config of ${gate.id} is not valid:\n${z.prettifyError(parsed.error)}`);
}

/** What no filter may skip, whatever its steps and reviews say. */
function guarded(logic: GateLogic, peers: Peers): GateLogic {
  const exempt = new Set(["dm", "command", "awaited"]);
  const guarantee: Step = {
    name: "rule",
    run({ message }) {
      if (message.isDirect) return { verdict: "speak", reason: "dm" };
      if (message.isCommand) return { verdict: "speak", reason: "command" };
      for (const peer of peers.values()) {
        if (peer.awaits(message)) return { verdict: "speak", reason: "awaited" };
      }
      return undefined;
    },
  };
  const reviews = logic.reviews?.map((review): Review<string> => ({
    name: review.name,
    run: (turn, conclusion) =>
      exempt.has(conclusion.reason) ? undefined : review.run(turn, conclusion),
  }));
  return { ...logic, steps: [guarantee, ...logic.steps], reviews };
}

export function createRuntime(gate: Gate, config: GateConfig, services: Services): GateRuntime {
  const logic = gate.create(config, services);
  const health = createHealth(services.log, () => services.now());
  const isRouter = gate.kind === "router";
  const peers = peersOf(services);
  const rooms = sharedRooms(services.registry, () => !isRouter || peers.size > 1);
  const run = createRunner({
    pipeline: isRouter ? logic : guarded(logic, peers),
    pass: isRouter ? "native" : "speak",
    health,
    ledger: services.ledger,
    log: logic.logDecisions === false || services.log === silentLog ? undefined : services.log,
  });
  const reasons: Readonly<Record<string, string>> = { ...REASONS, ...gate.reasons };

  const modeAt: GateRuntime["modeAt"] = (place) => {
    const set = services.settings.resolve("mode", place);
    const stored = set && modeSetting.safeParse(set.value).data;
    if (set && stored) return { mode: stored, setBy: set.scope };
    return { mode: (place && logic.modeAt?.(place)) ?? config.mode ?? "enforce", setBy: "config" };
  };

  return {
    gate,
    config,
    logic,
    services,
    health,
    rooms,
    modeAt,
    explain: (reason) => reasons[reason] ?? reason,
    judge(message, hostSelf, isOwner) {
      const self = logic.identify?.(hostSelf) ?? hostSelf;
      const { history, pending, decisions } = rooms.arrive(message, self);
      const { mode } = modeAt(message.place);
      if (mode === "off") return undefined;
      return (pending[gate.id] ??= run({
        message,
        history,
        self,
        mode,
        earlier: decisions,
        isOwner,
      }).then((decision) => (decisions[gate.id] = decision)));
    },
  };
}
