import { CommandError } from "../../gate/command.ts";
import { terminalPrefix } from "../../gate/way-back.ts";
import { forShell, valueAt } from "../../model/config-change.ts";
import { asFailure, type GateFailure } from "../../model/failure.ts";
import type { Route } from "../../providers/classifier.ts";
import { parseModel } from "../../providers/endpoints.ts";
import { UsageError } from "../flags.ts";
import { dollars, printable } from "../wording.ts";
import { type Draft, gateConfigPath } from "./draft.ts";
import type { Choice, Prompter, SetupHost } from "./host.ts";
import {
  addProvider,
  listModels,
  LOCAL_SERVERS,
  type LocalServer,
  readAddress,
} from "./local-servers.ts";
import { askToType } from "./questions.ts";
import { type Candidate, cheaperModels } from "./suggest-model.ts";

const MAX_SUGGESTED = 6;

interface Chosen {
  readonly model: string;
  /** Where its local server is. */
  readonly address?: string;
}

/** The model that the gate would ask, or why it has none. It makes no call. */
function routeOf(host: SetupHost, draft: Draft): Promise<Route | GateFailure | undefined> {
  return host.withGate(draft.gateConfig(), async ({ logic }) =>
    logic.classifier?.route(host.agents[0]?.id ?? "main").catch(asFailure),
  );
}

function configuredAddress(draft: Draft, provider: string): string | undefined {
  const url = valueAt(draft.running, ["models", "providers", provider, "baseUrl"]);
  return typeof url === "string" ? readAddress(url) : undefined;
}

function describe({ price, isLocal }: Candidate): string | undefined {
  return isLocal ? "on this machine" : price ? `${dollars(price)} for a million tokens` : undefined;
}

function keepChoice(route: Route | undefined): Choice<"keep"> {
  if (!route) return { value: "keep", label: "None" };
  const note = route.lastResort ? "your main model: it works, but costs more" : "as it is now";
  return { value: "keep", label: `${printable(route.model)}, ${note}` };
}

async function pickFromServer(
  prompter: Prompter,
  draft: Draft,
  server: LocalServer,
): Promise<Chosen> {
  const address =
    configuredAddress(draft, server.provider) ??
    (await askToType(prompter, `Where is ${server.name}?`, readAddress, server.usualAddress));
  const ids = await listModels(server, address);
  const options = ids.map((id) => ({ value: id, label: printable(id) }));
  const id = await prompter.select({ message: `Which model of ${server.name}?`, options });
  return { model: `${server.provider}/${id}`, address };
}

async function pick(
  host: SetupHost,
  prompter: Prompter,
  draft: Draft,
  route: Route | undefined,
): Promise<Chosen | undefined> {
  const cheaper = cheaperModels(draft.running, route?.model)
    .slice(0, MAX_SUGGESTED)
    .map((it) => ({ value: it, label: printable(it.model), hint: describe(it) }));
  const local = LOCAL_SERVERS.map((server) => ({
    value: server,
    label: `A model of my own, in ${server.name}`,
    hint: "free, and these messages stay with you",
  }));
  const keep = keepChoice(route);
  const picked = await prompter.select<Candidate | LocalServer | "keep">({
    message: "Which model should read the messages that the rules cannot settle?",
    options: route?.lastResort ? [...cheaper, keep, ...local] : [keep, ...cheaper, ...local],
  });
  if (picked === "keep") return undefined;
  if ("model" in picked) return picked;
  try {
    return await pickFromServer(prompter, draft, picked);
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    host.print([error.message]);
    return pick(host, prompter, draft, route);
  }
}

/** True if the model's server is new to the host. */
function addServer(draft: Draft, { model, address }: Chosen): boolean {
  const { provider } = parseModel(model);
  const server = LOCAL_SERVERS.find((each) => each.provider === provider);
  if (!server) {
    if (address === undefined) return false;
    const prefixes = LOCAL_SERVERS.map((each) => `${each.provider}/`).join(", ");
    throw new UsageError(`--server needs a --model that starts with one of: ${prefixes}`);
  }
  const configured = configuredAddress(draft, provider);
  if (configured === undefined) draft.add(addProvider(server, address ?? server.usualAddress));
  else if (address !== undefined && address !== configured) {
    throw new UsageError(
      `OpenClaw has ${server.name} at ${configured}, and other models may depend on that. Leave --server out, or change models.providers.${provider}.baseUrl.`,
    );
  }
  return configured === undefined;
}

async function nameModel(host: SetupHost, draft: Draft, chosen: Chosen): Promise<void> {
  const { gate } = host;
  const { modelKey = [], keysOutdatedByModel = [] } = gate.setup ?? {};
  const { model } = chosen;
  const isNewServer = addServer(draft, chosen);
  if (valueAt(draft.running, [...gateConfigPath(gate), ...modelKey]) !== model) {
    const why = `Have ${model} read the messages that the rules cannot settle.`;
    const outdated = keysOutdatedByModel.map((path) => ({ path, value: undefined, why }));
    draft.addToGate({ changes: [{ path: modelKey, value: model, why }, ...outdated] });
  }
  const route = isNewServer ? undefined : await routeOf(host, draft);
  if (route === undefined || "model" in route) return;
  const grants = ["plugins", "entries", gate.id, "llm"];
  // With no policy of the operator's, this can only be a login, which the host alone may use.
  if (route.code === "not_authorized" && valueAt(draft.running, grants) === undefined) {
    const value = { allowModelOverride: true };
    draft.add({
      path: grants,
      value,
      why: `Let OpenClaw call ${model} for the gate, with your login.`,
    });
    return;
  }
  throw new CommandError(`The gate cannot use ${model}: ${route.message}. ${route.fix}`);
}

/** The classifier that is named or picked. Chat text goes to no other, so the rest is suggested. */
export async function chooseModel(
  host: SetupHost,
  draft: Draft,
  { model, server, prompter }: { model?: string; server?: string; prompter?: Prompter },
): Promise<void> {
  const isNamed = model !== undefined || server !== undefined;
  if (host.gate.setup?.modelKey === undefined) {
    if (isNamed) throw new UsageError(`${host.gate.id} takes no --model.`);
    return;
  }
  if (isNamed)
    return nameModel(host, draft, { model: model ?? "", address: server && readAddress(server) });

  const found = await routeOf(host, draft);
  const route = found && "model" in found ? found : undefined;
  if (prompter) {
    const picked = await pick(host, prompter, draft, route);
    return picked && nameModel(host, draft, picked);
  }
  const [cheapest] = cheaperModels(draft.running, route?.model);
  if (cheapest && found && (!route || route.lastResort)) {
    draft.notes.push(
      `You already have a cheap model that could read the unclear messages:\n  ${terminalPrefix(host.gate)} setup --model ${forShell(printable(cheapest.model))}`,
    );
  }
}
