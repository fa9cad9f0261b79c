import { modeSetting } from "@openclaw-gates/gate-core";
import { roomGateSettings, roomOverrideSettings } from "@openclaw-gates/room";
import * as z from "zod";
import { MAX_COWORKERS } from "./roster/identity.ts";

/** Strict, because a raw "/" or "#" in a password would make a part of it the host. */
const REDIS_URL = /^rediss?:\/\/(?:[^\s/?#@]*@)?[^\s/?#@]+(?:\/\d*)?(?:\?[^\s@]*)?$/;

const threshold = z.number().min(0).max(1);

function text(title: string, description: string): z.ZodOptional<z.ZodString> {
  return z.string().optional().meta({ title, description });
}

const identity = z.strictObject({
  id: z.string().regex(/\S/).meta({ title: "Id", description: "Unique on the roster." }),
  names: z.array(z.string()).min(1).meta({
    title: "Names",
    description: "Display names, short names and tags such as @juno_bot or <@U123>.",
  }),
  roleSummary: text("Role", "What this agent is for, in a line."),
  senderIds: z
    .array(z.union([z.string(), z.int()]))
    .optional()
    .meta({
      title: "Sender ids",
      description: "Its ids as a sender, for channels that do not say who is a bot.",
    }),
});

const classifier = z.strictObject({
  provider: text("Provider", "The provider of classifier.model."),
  model: text(
    "Classifier model",
    "With no provider: provider/model or an alias. Unset: the host's decision model, its utility model, Claude Haiku 4.5, then the main model.",
  ),
  authProfileId: text("Auth profile", "The host's auth profile for that provider."),
  timeoutMs: z.number().min(1).max(600_000).default(5000).meta({
    title: "Timeout (ms)",
    description: "How long a message waits for the roster, the classifier and its one retry.",
  }),
  maxOutputTokens: z.number().min(1).default(32).meta({
    title: "Answer tokens",
    description:
      "Tokens for one score. A team gets more, and a reasoning model gets room to think on top.",
  }),
  threshold: threshold.default(0.7).meta({
    title: "Threshold",
    description: "The agent speaks at or above this score.",
  }),
});

const context = z.strictObject({
  // No default: the host would fill it in, and hide that the operator chose nothing.
  source: z.enum(["platform", "static", "host"]).optional().meta({
    title: "Roster source",
    description:
      "Unset: platform if it is configured, else static if it is, else the gateway's own agents.",
  }),
  maxMessages: z.number().min(0).default(5).meta({
    title: "History lines",
    description: "Earlier lines that the classifier sees. The history holds 60.",
  }),
  refreshMs: z.number().min(0).default(300_000).meta({
    title: "Roster refresh (ms)",
    description: "How old the platform's roster may get before it is loaded again.",
  }),
});

const platform = z.strictObject({
  authMode: z.enum(["runtime", "static-token"]).default("runtime").meta({
    title: "Platform sign-in",
    description: "runtime signs with the runtime's key; static-token is for prototypes.",
  }),
  baseUrl: text("Platform URL", "HTTPS, except on loopback. Unset: OCT8_API_URL."),
  coworkerId: text("Coworker id", "This agent's id on the platform. Unset: OCT8_COWORKER_ID."),
  token: z.string().optional().meta({
    title: "Platform token",
    description: "For static-token only. Unset: OCT8_PARTICIPATION_CONTEXT_TOKEN.",
    sensitive: true,
  }),
  endpointPath: text("Roster path", "Replaces the roster's path. {coworkerId} is filled in."),
});

const staticContext = z.strictObject({
  self: identity.optional().meta({
    title: "This agent",
    description: "Adds to what the host knows of the agent.",
  }),
  coworkers: z.array(identity).max(MAX_COWORKERS).optional().meta({
    title: "Coworkers",
    description: "The other agents, each with the keys of staticContext.self.",
  }),
});

const sentinel = z.strictObject({
  master: z.string().min(1).meta({
    title: "Sentinel master",
    description: "The name under which Sentinel watches the server. floor.url is then a Sentinel.",
  }),
  others: z
    .array(z.string().regex(/^(?:[\w.-]+|\[[\da-f:]+\]):\d{1,5}$/i, "Use host:port."))
    .optional()
    .meta({ title: "Other Sentinels", description: "Each as host:port." }),
  password: z.string().optional().meta({
    title: "Sentinel password",
    description: "The Sentinels' own. The password in floor.url is the server's.",
    sensitive: true,
  }),
});

const floor = z.strictObject({
  enabled: z.boolean().default(true).meta({
    title: "One answer only",
    description: "Of the agents that would take an unaddressed message, only the best does.",
  }),
  windowMs: z.int().min(0).max(450).default(400).meta({
    title: "Bidding window (ms)",
    description:
      "The longest wait for the bids of agents on other gateways, or with other classifiers.",
  }),
  takeoverSeconds: z.number().min(0).max(900).default(60).meta({
    title: "Takeover (seconds)",
    description: "If the winner has not answered by then, the runner-up does. 0 is off.",
  }),
  url: z
    .string()
    .regex(
      REDIS_URL,
      "Use redis://user:password@host:port/db or rediss://…, and percent-encode the password.",
    )
    .optional()
    .meta({
      title: "Redis or Valkey URL",
      description: "Shares the floor and the loop budget between gateways: redis:// or rediss://.",
      sensitive: true,
    }),
  caFile: text(
    "Certificate authority",
    "For rediss://: the path of a PEM file, trusted in place of the public authorities.",
  ),
  sentinel: sentinel.optional(),
});

const loopBudget = z.strictObject({
  maxTurns: z.int().min(0).max(1_000_000).default(3).meta({
    title: "Loop budget",
    description: "Turns that bots may prompt in a room after a person's last line. 0 allows none.",
  }),
});

const logging = z.strictObject({
  decisions: z.boolean().default(true).meta({
    title: "Log decisions",
    description: "One log line per decision.",
  }),
  includeContent: z.boolean().default(false).meta({
    title: "Log message text",
    description: "Adds the message's text to that line.",
  }),
  classifierDebug: z.boolean().default(false).meta({
    title: "Log prompts",
    description: "With includeContent, adds the classifier's prompt and output.",
  }),
});

export const participationRoom = z.strictObject({
  ...roomOverrideSettings,
  threshold: threshold.optional().meta({
    title: "Threshold",
    description: "This room's classifier.threshold.",
  }),
});

export const participationConfig = z.strictObject({
  mode: modeSetting.default("shadow").meta({
    title: "Mode",
    description: "shadow only records what it would do; enforce skips messages.",
  }),
  classifier: classifier.prefault({}),
  context: context.prefault({}),
  platform: platform.prefault({}),
  staticContext: staticContext.prefault({}),
  floor: floor.prefault({}),
  loopBudget: loopBudget.prefault({}),
  logging: logging.prefault({}),
  delivery: z.record(z.string(), z.unknown()).optional().meta({
    title: "Delivery (no effect)",
    description: "Accepted, so that a config of velanir-participation-gate loads unchanged.",
  }),
  ...roomGateSettings,
  rooms: z.record(z.string(), participationRoom).default({}).meta({
    title: "Rooms",
    description:
      "Overrides by chat id, channel-prefixed id or session key. A group covers its topics.",
  }),
});

export type ParticipationConfig = z.output<typeof participationConfig>;

/** Settings that are accepted and do nothing. */
export function idleSettings({ delivery, classifier, floor }: ParticipationConfig): string[] {
  const hasOnlyProvider = classifier.provider?.trim() && !classifier.model?.trim();
  return [
    ...(delivery
      ? ["delivery.* has no effect: replies are delivered as the host sends them."]
      : []),
    ...(hasOnlyProvider ? ["classifier.provider has no effect without classifier.model."] : []),
    ...(floor.caFile && !floor.url?.startsWith("rediss:")
      ? ["floor.caFile has no effect unless floor.url begins with rediss://."]
      : []),
    ...(floor.sentinel && !floor.url ? ["floor.sentinel has no effect without floor.url."] : []),
  ];
}
