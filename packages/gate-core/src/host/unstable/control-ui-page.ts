/// <reference lib="dom" />
// Runs in the browser, as the host's experimental custom plugin UI. Without it the tab cannot act.
import type { ControlUiPlugin, ControlUiView } from "openclaw/plugin-sdk/control-ui";
import { runDashboard } from "../../operator/dashboard/browser.ts";
import { DASHBOARD_STYLE } from "../../operator/dashboard/style.ts";

const PLACE = "openclaw-gates.dashboard";

/** A shadow root has neither `:root` nor `body`, and takes light or dark from the Control UI. */
const STYLE = `${DASHBOARD_STYLE.replaceAll(":root", ":host").replace(/^body\b/gmu, "#page")}
:host { display: block; color-scheme: inherit; }
#page { background: none; outline: 0; }`;

const mount: ControlUiView = (container, { host, signal }) => {
  const holder = container.appendChild(document.createElement("div"));
  const page = Object.assign(document.createElement("div"), { id: "page", tabIndex: -1 });
  const style = Object.assign(document.createElement("style"), { textContent: STYLE });
  holder.attachShadow({ mode: "open" }).append(style, page);
  runDashboard(page, new URLSearchParams(sessionStorage.getItem(PLACE) ?? ""), {
    signal,
    async load(query, seen) {
      const place = [...query].filter(([name]) => name !== "line");
      sessionStorage.setItem(PLACE, new URLSearchParams(place).toString());
      const asked = { query: Object.fromEntries(query), seen, canAct: host.connection.canWrite };
      return (await host.request<{ markup?: string }>(`${host.pluginId}.dashboard`, asked)).markup;
    },
    async act(action) {
      const { result } = await host.request<{ result: string }>("plugins.sessionAction", {
        pluginId: host.pluginId,
        actionId: "dashboard",
        payload: JSON.parse(action),
      });
      return result;
    },
  });
  return { dispose: () => holder.remove() };
};

/** A page with the id of the plugin's tab is shown in place of that tab's frame. */
export function controlUiPlugin(id: string): ControlUiPlugin {
  return { id, activate: ({ ui }) => ui.registerPage({ id: "gates", label: "Gates", mount }) };
}
