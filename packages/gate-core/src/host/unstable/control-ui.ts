import type { OpenClawPluginApi } from "openclaw/plugin-sdk/plugin-entry";
import * as z from "zod";
import type { Panel } from "../../operator/dashboard/panel.ts";

/** The host refuses a longer string in an action's result. */
const MAX_ANSWER_LENGTH = 60_000;

const asked = z.object({
  query: z.record(z.string(), z.string()),
  seen: z.string(),
  /** Only chooses between buttons and commands. The host checks each press itself. */
  canAct: z.boolean(),
});

/**
 * What the page of `control-ui-page.ts` calls. The host admits each call by the scopes of the
 * operator's login. On a host without these, the tab shows commands in place of buttons.
 */
export function offerToControlUi(
  api: OpenClawPluginApi,
  id: string,
  panels: () => Promise<Panel[]>,
): void {
  const host: Partial<OpenClawPluginApi> = api;
  host.registerGatewayMethod?.(
    `${id}.dashboard`,
    async ({ params, respond }) => {
      const { contentOf, versionOf } = await import("../../operator/dashboard/page.ts");
      const [{ query, seen, canAct }, all] = [asked.parse(params), await panels()];
      const viewer = { canAct, canOpenLinks: true };
      respond(true, seen === versionOf(all) ? {} : await contentOf(all, query, viewer));
    },
    { scope: "operator.read" },
  );
  host.session?.controls?.registerSessionAction?.({
    id: "dashboard",
    description: "Carries out a press on the Gates tab.",
    requiredScopes: ["operator.write"],
    async handler({ payload }) {
      const { carryOut } = await import("../../operator/dashboard/page.ts");
      const answer = await carryOut(await panels(), payload);
      return { result: answer.slice(0, MAX_ANSWER_LENGTH) };
    },
  });
}

/** An older host has no such setting, and would refuse a config that names it. */
export function hasCustomUi(): Promise<boolean> {
  return import("openclaw/plugin-sdk/control-ui").then(
    () => true,
    () => false,
  );
}
