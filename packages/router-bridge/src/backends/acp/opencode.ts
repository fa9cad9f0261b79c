import { basename } from "node:path";
import * as z from "zod";
import type { Captured } from "../../process/capture.ts";
import type { Environment } from "../../process/environment.ts";
import { findJson } from "../bridge/find-json.ts";
import { isStrict, type Rules, wouldActUnasked } from "./policy.ts";

const TOOLS = ["edit", "bash"];

/** What `opencode debug agent` prints. Of the rules that match, the last one holds. */
const resolvedAgent = z.object({
  permission: z.array(
    z.object({ permission: z.string(), pattern: z.string(), action: z.string() }),
  ),
});

/** opencode has no mode that asks, so its config decides. This command prints what that comes to. */
export function opencodeInspection(argv: readonly string[], rules: Rules): string[] | undefined {
  const at = argv.indexOf("acp");
  const program = argv.slice(0, Math.max(at, 0));
  const isOpencode = program.some((word) => basename(word).startsWith("opencode"));
  if (!isOpencode || rules.policy === "approve-all") return undefined;
  return [...program, "debug", "agent", rules.mode ?? "build"];
}

/** The variables that make opencode ask where its config would not. Nothing if the config is unknown. */
export function opencodeAsking({ stdout }: Captured, rules: Rules): Environment | undefined {
  const resolved = findJson(stdout, resolvedAgent)?.permission;
  if (!resolved) return undefined;
  const unasked = TOOLS.filter((tool) => {
    const general = resolved.findLast(
      ({ permission, pattern }) => pattern === "*" && [tool, "*"].includes(permission),
    );
    return (general?.action ?? "allow") === "allow";
  });
  if (unasked.length === 0) return {};
  const asking = JSON.stringify(Object.fromEntries(unasked.map((tool) => [tool, "ask"])));
  if (!isStrict(rules.policy)) return { OPENCODE_PERMISSION: asking };
  throw wouldActUnasked(
    rules.policy,
    `opencode is set to use ${unasked.join(" and ")} without asking`,
    `Add "permission": ${asking} to its opencode.json`,
  );
}
