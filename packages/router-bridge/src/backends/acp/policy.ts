import type { SessionModeState, ToolCallUpdate } from "@agentclientprotocol/sdk";
import type { RouterConfig } from "../../config.ts";

export type Policy = RouterConfig["permissionPolicy"];

/** Claude and Gemini ask in `default`, and Codex in `read-only`. Neither Claude nor Codex starts there. */
const ASKING_MODES = ["default", "read-only"];
/** In these an agent asks or refuses. */
const CAREFUL_MODES = [...ASKING_MODES, "plan", "dontAsk"];
const UNASKING_MODES = [
  ..."acceptEdits auto bypassPermissions autoEdit auto_edit yolo".split(" "),
  ..."agent workspace-write agent-full-access full-access".split(" "),
];
const CHANGING_KINDS = ["edit", "delete", "move", "execute"];

/** In Claude's settings a rule to ask beats a rule to allow, such as one that the owner once saved. */
const CLAUDE_ASKS = {
  claudeCode: {
    options: {
      settings: {
        permissions: { ask: ["Bash", "Edit", "Write", "NotebookEdit", "WebFetch", "mcp__*"] },
      },
    },
  },
};

/** The agent cannot be used as it is set up. */
export class Unfit extends Error {
  readonly fix: string;

  constructor(problem: string, fix: string) {
    super(problem);
    this.fix = fix;
  }
}

/** Under these, nothing may happen that nobody was asked about. */
export const isStrict = (policy: Policy): boolean => policy === "ask" || policy === "deny-all";

export function wouldActUnasked(policy: Policy, why: string, fix: string): Unfit {
  return new Unfit(
    `${why}, so permissionPolicy ${policy} cannot hold`,
    `${fix}, or set permissionPolicy to approve-all.`,
  );
}

export interface Rules {
  readonly policy: Policy;
  readonly harnessId: string;
  /** The harness's own `mode`. */
  readonly mode: string | undefined;
}

/** Extra parameters for opening a session. Other agents ignore them. */
export function sessionMeta({ policy }: Rules): Record<string, unknown> | undefined {
  return isStrict(policy) ? CLAUDE_ASKS : undefined;
}

/** The mode to switch to, if any, and whether the agent is then known to ask. */
export function chooseMode(
  { policy, harnessId, mode }: Rules,
  offered: SessionModeState | null | undefined,
): { readonly modeId: string | undefined; readonly asks: boolean } {
  const ids = offered?.availableModes.map(({ id }) => id) ?? [];
  const modeId = mode ?? ASKING_MODES.find((id) => ids.includes(id));
  const inForce = modeId ?? offered?.currentModeId ?? "";
  if (isStrict(policy) && UNASKING_MODES.includes(inForce)) {
    const key = `harnesses.${harnessId}.mode`;
    throw wouldActUnasked(
      policy,
      `the agent acts without asking in its mode ${inForce}`,
      mode === undefined ? `Set ${key} to a mode in which it asks` : `Remove ${key}`,
    );
  }
  return { modeId, asks: CAREFUL_MODES.includes(inForce) };
}

export const changesThings = ({ kind }: ToolCallUpdate): boolean =>
  CHANGING_KINDS.includes(kind ?? "");
