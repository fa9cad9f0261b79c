import {
  type Ask,
  type Finding,
  type Gate,
  GateFailure,
  type Services,
  type Turn,
} from "@openclaw-gates/gate-core";
import {
  asFailure,
  type Classifier,
  Deadline,
  DEFAULT_TIMEOUT_MS,
  type Flaw,
  terminalPrefix,
} from "@openclaw-gates/gate-core/internal";
import { Contradictions, seemsWanted } from "./contradictions.ts";
import { Findings, type Subject } from "./findings.ts";
import { type Outcome, ping, type ProbeForm, runProbes } from "./probe.ts";

/** A model that is set aside, or whose probes gave no result, is tried again after this long. */
const RETRY_MS = 3_600_000;
/** A probe is of the model's judgement, so a late answer still counts. */
const EXTRA_MS = 20_000;

/** A gate's own prompts, as its probes use them. */
export interface Probing {
  /** One for each format in which the gate has the classifier answer. */
  readonly forms: Readonly<Record<string, ProbeForm>>;
  /** The format of this line's question, or with no line, the agent's usual one. */
  formFor(agent: string, turn?: Turn): string;
  /** A skip that is no silence, since the classifier has chosen another agent. */
  isAnothers?(turn: Turn): boolean;
}

export interface ProbesOptions {
  readonly gate: Pick<Gate, "command" | "terminalCommand">;
  readonly probing: Probing;
  readonly timeoutMs?: number;
}

interface Use extends Subject {
  readonly agent: string;
}

/** What is known of a subject beside its finding. */
interface Watch {
  readonly contradictions: Contradictions;
  running?: Promise<unknown>;
  triedAt: number;
}

/** How the classifier stands with the agents and prompts that have used it since the gate started. */
export interface Standing {
  readonly flaw?: Flaw;
  /** The agent and prompt that have the flaw. */
  readonly flawed?: string;
  /** Those with which it has passed its probes and has judged the latest line. */
  readonly proven: readonly string[];
}

function worst(flaws: readonly (Flaw | undefined)[]): Flaw | undefined {
  return flaws.find((flaw) => flaw?.code === "silences_agent") ?? flaws.find(Boolean);
}

/** Finds a classifier that skips plain requests or passes plain chatter, and keeps the first from deciding. */
export class Probes {
  /** The gate's classifier, which now knows its own flaw and can be probed. */
  readonly classifier: Classifier;
  readonly #real;
  readonly #services;
  readonly #options;
  readonly #findings;
  readonly #onChange;
  readonly #watches = new Map<string, Watch>();
  /** The model that each agent last used with each prompt, by `<form> <agent>`. */
  readonly #uses = new Map<string, Use & { hasAnswered: boolean }>();

  constructor(real: Classifier, services: Services, options: ProbesOptions, onChange: () => void) {
    this.#real = real;
    this.#services = services;
    this.#options = options;
    this.#onChange = onChange;
    this.#findings = new Findings(services);
    this.classifier = {
      ask: (...about) => real.ask(...about),
      route: async (agent, place) => {
        const route = await real.route(agent, place);
        const flaw = worst(this.#usesOf(agent, route.model).map((use) => this.#flawOf(use)));
        return flaw ? { ...route, flaw } : route;
      },
      probe: async (agent) => {
        const uses = this.#usesOf(agent, (await real.route(agent)).model);
        for (const use of uses) await this.#probe(use);
        return worst(uses.map((use) => this.#flawOf(use)));
      },
    };
  }

  /** Nothing while probes are under way. */
  standing(): Standing | undefined {
    const uses = [...this.#uses];
    if (uses.some(([, use]) => this.#watchOf(use).running !== undefined)) return undefined;
    const flaws = uses.map(([, use]) => this.#flawOf(use));
    const flaw = worst(flaws);
    const proven = uses.flatMap(([key, use]) =>
      use.hasAnswered && this.#findings.of(use)?.outcome === "sound" ? key : [],
    );
    return { flaw, flawed: flaw && uses[flaws.indexOf(flaw)]?.[0], proven };
  }

  /** Whether the agent's classifier gives a verdict just now. It costs one call. */
  async answers(agent: string): Promise<boolean> {
    try {
      await ping(this.#form(this.#options.probing.formFor(agent)), this.#asking(agent));
      return true;
    } catch {
      return false;
    }
  }

  /** Has a line judged, unless the classifier is known to silence the agent. */
  async guard<Found extends Finding<string>>(
    turn: Turn,
    judge: () => Promise<Found>,
  ): Promise<Found> {
    const { probing } = this.#options;
    const { agent, place } = turn.message;
    const { model } = (await this.#real.route(agent, place).catch(() => undefined)) ?? {};
    // With no model to reach, the line's own call says why.
    if (model === undefined) return judge();
    const use = { agent, model, form: probing.formFor(agent, turn), hasAnswered: false };
    const [watch, known] = [this.#watchOf(use), this.#findings.of(use)];
    const isDue = this.#services.now() - Math.max(watch.triedAt, known?.at ?? 0) >= RETRY_MS;
    this.#uses.set(`${use.form} ${agent}`, use);
    if (known?.outcome === "silences_agent" && isDue) this.#probeBehind(use);
    this.#refuseIfSilencing(use);

    // Probes follow the line's own call, so they are never ahead of it at the model's server.
    const found = await judge().finally(this.#onChange);
    use.hasAnswered = true;
    const isPassed = found.verdict !== "skip" || probing.isAnothers?.(turn) === true;
    const isLenient = known?.outcome === "saves_nothing";
    // It passed the requests, and now it skips too, as it may with the operator's own prompt.
    if (isLenient && !isPassed) this.#findings.set(use, "sound");
    const isContradicted = !isLenient && watch.contradictions.add(turn, isPassed);
    if (isContradicted || (isDue && !this.#findings.of(use))) this.#probeBehind(use);

    // A line that passes never waits. A skip that the reader doubts does, since it may be wrong for good.
    if (isPassed || !seemsWanted(turn)) return found;
    await watch.running;
    this.#refuseIfSilencing(use);
    return found;
  }

  #refuseIfSilencing(subject: Subject): void {
    const flaw = this.#flawOf(subject);
    if (flaw?.code !== "silences_agent") return;
    this.#onChange();
    throw new GateFailure(flaw.code, flaw.message, flaw.fix);
  }

  #flawOf(subject: Subject): Flaw | undefined {
    const code = this.#findings.of(subject)?.outcome;
    if (code === undefined || code === "sound") return undefined;
    const message =
      code === "silences_agent"
        ? `the model ${subject.model} ignored plain requests for help in a test, so the gate does not use it`
        : `the model ${subject.model} let even plain chatter through in a test, so it saves nothing`;
    const setup = `${terminalPrefix(this.#options.gate)} setup`;
    return {
      code,
      message,
      fix: `On the computer that runs OpenClaw, run \`${setup}\` and choose a more capable model.`,
    };
  }

  #probeBehind(use: Use): void {
    const { log } = this.#services;
    const watch = this.#watchOf(use);
    if (watch.running) return;
    const before = this.#findings.of(use)?.outcome;
    const report = (outcome: Outcome): void => {
      const flaw = this.#flawOf(use);
      if (!flaw) log.info(`tested ${use.model}: it tells requests from chatter`);
      else if (outcome !== before)
        log.warn(`tested (${outcome}): ${flaw.message}. Fix: ${flaw.fix}`);
    };
    watch.triedAt = this.#services.now();
    watch.running = this.#probe(use)
      .then(report, (error: unknown) => {
        const { code, message } = asFailure(error);
        log.info(`could not test ${use.model} (${code}): ${message}. It is tried again later.`);
      })
      .finally(() => (watch.running = undefined));
  }

  async #probe(use: Use): Promise<Outcome> {
    const outcome = await runProbes(this.#form(use.form), this.#asking(use.agent));
    this.#findings.set(use, outcome);
    this.#onChange();
    return outcome;
  }

  #asking(agent: string): Ask {
    return async (question) => {
      const deadline = new Deadline((this.#options.timeoutMs ?? DEFAULT_TIMEOUT_MS) + EXTRA_MS);
      const { signal } = deadline;
      const answer = await deadline.race(this.#real.ask(question, { agent, signal }));
      this.#services.spend(answer.usage);
      return answer;
    };
  }

  /** With the prompts that the agent's lines have had, or before the first, its usual one. */
  #usesOf(agent: string, model: string): Use[] {
    const used = [...this.#uses.values()].flatMap((use) => (use.agent === agent ? use.form : []));
    const forms = used.length > 0 ? used : [this.#options.probing.formFor(agent)];
    return forms.map((form) => ({ agent, model, form }));
  }

  #form(form: string): ProbeForm {
    const found = this.#options.probing.forms[form];
    if (!found) throw new RangeError(`The gate has no prompt called ${form}.`);
    return found;
  }

  #watchOf({ model, form }: Subject): Watch {
    const key = `${form} ${model}`;
    const watch = this.#watches.get(key) ?? { contradictions: new Contradictions(), triedAt: 0 };
    this.#watches.set(key, watch);
    return watch;
  }
}
