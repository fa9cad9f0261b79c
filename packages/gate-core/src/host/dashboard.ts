import { randomUUID } from "node:crypto";
import type { OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import type { Panel } from "../operator/dashboard/panel.ts";
import { type Registry, sharedValue } from "../store/registry.ts";
import { currentConfig } from "./api.ts";
import type { LiveGate } from "./live-gate.ts";
import { offerToControlUi } from "./unstable/control-ui.ts";

const PATH = "/plugins/gates";
/** The plugins of one start or reload register within this time. */
const SAME_LOAD_MS = 10_000;

interface Dashboard {
  /** The plugin that serves the one tab. */
  server?: { readonly id: string; readonly at: number };
  /** Each running gate draws its own part, with its own copy of core. */
  readonly panels: Map<string, () => Promise<Panel>>;
  readonly key: string;
}

const sharedDashboard = sharedValue(
  { name: "dashboard", version: 2, bound: "one panel for each plugin id" },
  (): Dashboard => ({ panels: new Map(), key: randomUUID() }),
);

/** Shows a running gate on the dashboard. Returns the way to leave it. */
export function joinDashboard({ registry, runtime, api }: LiveGate): () => void {
  const { panels } = sharedDashboard(registry);
  const load = async (): Promise<Panel> => {
    const { createPanel } = await import("../operator/dashboard/panel.ts");
    const { operatorContext } = await import("./settings.ts");
    return createPanel(runtime, operatorContext(api));
  };
  panels.set(runtime.gate.id, load);
  return () => void (panels.get(runtime.gate.id) === load && panels.delete(runtime.gate.id));
}

function isServedByAnother(api: OpenClawPluginApi, { server }: Dashboard, id: string): boolean {
  if (!server || server.id === id) return false;
  const { entries } = api.config.plugins ?? currentConfig(api).plugins ?? {};
  const entry = entries?.[server.id];
  return entry ? entry.enabled !== false : Date.now() - server.at < SAME_LOAD_MS;
}

/** Registers the Gates tab and its route, unless another gate has. */
export function offerDashboard(api: OpenClawPluginApi, id: string, registry: Registry): void {
  const dashboard = sharedDashboard(registry);
  const host: Partial<OpenClawPluginApi> = api;
  if (!host.registerHttpRoute || isServedByAnother(api, dashboard, id)) return;
  dashboard.server = { id, at: Date.now() };
  const panels = (): Promise<Panel[]> =>
    Promise.all(Array.from(dashboard.panels.values(), (load) => load()));
  offerToControlUi(api, id, panels);
  api.registerHttpRoute({
    path: PATH,
    match: "prefix",
    auth: "gateway",
    async handler(request, response) {
      const { serve } = await import("../operator/dashboard/serve.ts");
      await serve(request, response, await panels(), dashboard.key);
      return true;
    },
  });
  host.session?.controls?.registerControlUiDescriptor({
    surface: "tab",
    id: "gates",
    label: "Gates",
    description: "What the gates saved, what they missed, and how to put it right.",
    icon: "filter",
    group: "control",
    path: PATH,
    requiredScopes: ["operator.read"],
  });
}
