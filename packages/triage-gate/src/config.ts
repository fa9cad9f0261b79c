import { modeSetting } from "@openclaw-gates/gate-core";
import { roomGateSettings, roomOverrideSettings } from "@openclaw-gates/room";
import * as z from "zod";

const roomIds = z.array(z.union([z.string(), z.number()])).default([]);
const confidence = z.number().min(1).max(10);

export const triageRoom = z.strictObject({
  ...roomOverrideSettings,
  triagePrompt: z.string().optional().meta({
    title: "Prompt",
    description: "This room's triagePrompt.",
  }),
  confidenceThreshold: confidence.optional().meta({
    title: "Confidence threshold",
    description: "This room's confidenceThreshold. Setting it turns scores on here.",
  }),
});

export const triageConfig = z.strictObject({
  mode: modeSetting.default("enforce").meta({
    title: "Mode",
    description: "enforce skips messages; shadow only records what it would do.",
  }),
  triageModel: z.string().optional().meta({
    title: "Classifier model",
    description:
      "provider/model or an alias; any other name means Anthropic. Unset: the host's decision model, its utility model, Claude Haiku 4.5, then the main model.",
  }),
  triagePrompt: z.string().optional().meta({
    title: "Prompt",
    description: "Replaces the built-in instructions. It should yield RESPOND or SKIP.",
  }),
  groups: roomIds.meta({
    title: "Groups",
    description: "Chat ids, channel-prefixed ids or session keys to gate. Empty means all.",
  }),
  excludeGroups: roomIds.meta({
    title: "Excluded groups",
    description: "Rooms in which every message passes.",
  }),
  maxTriageTokens: z.number().min(1).default(64).meta({
    title: "Answer tokens",
    description: "Tokens for the verdict. A reasoning model gets room to think on top.",
  }),
  timeoutMs: z.int().min(100).max(60_000).default(5000).meta({
    title: "Timeout (ms)",
    description: "How long a message waits for the classifier.",
  }),
  logDecisions: z.boolean().default(true).meta({
    title: "Log decisions",
    description: "One log line per decision, with no message text.",
  }),
  botName: z
    .union([z.string(), z.array(z.string())])
    .optional()
    .meta({
      title: "Other names",
      description: "One or more names for the agent, beside those that the host knows.",
    }),
  bypassKeywords: z.array(z.string()).default([]).meta({
    title: "Bypass keywords",
    description: "A message that holds one of these, anywhere and in any case, passes.",
  }),
  historyCount: z.number().min(0).max(20).default(5).meta({
    title: "History lines",
    description: "Earlier lines that the classifier sees.",
  }),
  useConfidenceScores: z.boolean().default(false).meta({
    title: "Use confidence scores",
    description: "Ask for a score from 1 to 10 instead of a word.",
  }),
  confidenceThreshold: confidence.default(5).meta({
    title: "Confidence threshold",
    description: "The agent speaks at or above this score.",
  }),
  quietBelowPerHour: z.number().min(0).default(0).meta({
    title: "Quiet-group bypass",
    description: "In a room with fewer messages an hour than this, all of them pass. 0 is off.",
  }),
  ...roomGateSettings,
  rooms: z.record(z.string(), triageRoom).default({}).meta({
    title: "Rooms",
    description: "Overrides by room id, spelled as in groups. A group covers its topics.",
  }),
});

export type TriageConfig = z.output<typeof triageConfig>;
