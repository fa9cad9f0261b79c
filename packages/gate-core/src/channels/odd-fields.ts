import { channelOf, type InboundContext, inboundContext } from "./context.ts";
import { hasProfile } from "./profiles.ts";

const FIELDS = inboundContext.keyof().options;

/** The fields that have a value of the wrong kind, and those that no verdict can do without. */
export function oddFieldsOf(raw: object, context: InboundContext): string[] {
  const given = raw as Readonly<Record<string, unknown>>;
  const odd = FIELDS.filter((key) => context[key] === undefined && (given[key] ?? "") !== "");
  const body = context.rawText ?? context.BodyForCommands;
  const needed = {
    From: context.From ?? context.OriginatingTo ?? context.SessionKey,
    SenderId: context.SenderId ?? context.SenderName,
    // Without a profile, nothing else says whether a tag is the agent's.
    WasMentioned:
      context.WasMentioned ??
      (hasProfile(channelOf(context)) || !body?.includes("@") ? false : undefined),
  };
  const missing = Object.entries(needed).filter(([, value]) => value === undefined);
  return [...new Set([...odd, ...missing.map(([key]) => key)])];
}
