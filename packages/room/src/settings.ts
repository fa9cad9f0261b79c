import * as z from "zod";
import { ledgerConfig, modeSetting, type Place, type Services } from "@openclaw-gates/gate-core";
import { type Mode, roomSettings } from "@openclaw-gates/gate-core/internal";
import { quietHoursSetting } from "./attention/quiet-hours.ts";

const whenUnsure = z.enum(["speak", "local", "skip"]);
const media = z.enum(["pass", "skip"]);
const openQuestions = z.enum(["speak", "skip"]);

const waitSeconds = z.number().min(0).max(3600);
const thanks = z.enum(["speak", "react", "skip"]);

export const MAX_DESCRIPTION_LENGTH = 200;
const description = z.string().trim().max(MAX_DESCRIPTION_LENGTH);

/** The config keys that both room gates have. */
export const roomGateSettings = {
  agentDescription: z
    .union([description, z.record(z.string(), description)])
    .optional()
    .meta({
      title: "What the agent is for",
      description:
        "One line for the classifier, or one for each agent id. Unset, it comes from the agent's description or persona. An empty line sends none.",
    }),
  transcribe: z.boolean().default(true).meta({
    title: "Transcribe voice notes",
    description: "Judge a voice note by what it says, using OpenClaw's own speech provider.",
  }),
  whenUnsure: whenUnsure.default("speak").meta({
    title: "When unsure",
    description:
      "With no classifier, or a failed one: speak, follow the reader's best guess, or skip all that is not addressed to the agent.",
  }),
  media: media.optional().meta({
    title: "Media without words",
    description:
      "A photo or file with no caption, or a voice note that was not transcribed. Unset, a photo or file is judged by its context, and passes in doubt.",
  }),
  scorer: z
    .strictObject({
      skipOthers: z.boolean().default(true).meta({
        title: "Skip what is for others",
        description: "Skip, with no model call, what the reader is sure is for somebody else.",
      }),
      openQuestions: openQuestions.default("skip").meta({
        title: "Open questions under local",
        description: "What whenUnsure: local does with a message for the room at large.",
      }),
    })
    .prefault({}),
  flood: z
    .strictObject({
      maxTurns: z.int().min(0).max(1000).default(0).meta({
        title: "Flood budget",
        description: "Turns that one sender gets in a chat per window, tags included. 0 is off.",
      }),
      windowSeconds: z.number().positive().max(86_400).default(60).meta({
        title: "Flood window (seconds)",
        description: "The period over which the flood budget counts.",
      }),
    })
    .prefault({}),
  waitForPeopleSeconds: waitSeconds.default(0).meta({
    title: "Let people answer first (seconds)",
    description:
      "A line for the whole room waits this long, on disk. The agent answers only if nobody else does.",
  }),
  thanks: thanks.default("speak").meta({
    title: "Thanks",
    description:
      "A line that only thanks the agent gets a reply, an emoji (react) or nothing (skip).",
  }),
  quietHours: quietHoursSetting.optional().meta({
    title: "Quiet hours",
    description: "Meanwhile the agent answers only when called.",
  }),
  maxMessageAgeMinutes: z.number().min(0).default(60).meta({
    title: "Oldest message (minutes)",
    description:
      "An older line, as after downtime, is answered only if it calls the agent. 0 is off.",
  }),
  learnFromRoom: z.boolean().default(true).meta({
    title: "Learn from the room",
    description: "Nicknames for the agent, and wrong marks, adjust each chat's decisions.",
  }),
  notifyOwner: z.boolean().default(true).meta({
    title: "Tell the owner of faults",
    description:
      "A direct message, at most once a day, when the gate has stopped working. The notify command overrules this.",
  }),
  ledger: ledgerConfig,
};

/** The keys that one room may override in both gates. */
export const roomOverrideSettings = {
  mode: modeSetting.optional().meta({ title: "Mode", description: "This room's mode." }),
  names: z.array(z.string().trim().min(2).max(64)).max(16).optional().meta({
    title: "Names",
    description: "More names for the agent in this room.",
  }),
  purpose: description.optional().meta({
    title: "Purpose",
    description: "What this room is for, in a line for the classifier.",
  }),
  transcribe: z.boolean().optional().meta({
    title: "Transcribe voice notes",
    description: "This room's transcribe. An addressed-only room transcribes only if this is true.",
  }),
  addressedOnly: z.boolean().optional().meta({
    title: "Addressed only",
    description: "True asks no classifier, and skips all that is not plainly for the agent.",
  }),
  localThreshold: z.number().min(0).max(1).optional().meta({
    title: "Local threshold",
    description: "Under whenUnsure: local, the score from which the guess is the agent.",
  }),
  classifier: z.boolean().optional().meta({
    title: "Use the classifier",
    description: "False asks no model here.",
  }),
  whenUnsure: whenUnsure.optional().meta({
    title: "When unsure",
    description: "This room's whenUnsure.",
  }),
  media: media.optional().meta({
    title: "Media without words",
    description: "This room's media setting.",
  }),
  skipOthers: z.boolean().optional().meta({
    title: "Skip what is for others",
    description: "This room's scorer.skipOthers.",
  }),
  openQuestions: openQuestions.optional().meta({
    title: "Open questions under local",
    description: "This room's scorer.openQuestions.",
  }),
  waitForPeopleSeconds: waitSeconds.optional().meta({
    title: "Let people answer first (seconds)",
    description: "This room's waitForPeopleSeconds.",
  }),
  thanks: thanks.optional().meta({ title: "Thanks", description: "This room's thanks." }),
  learnFromRoom: z.boolean().optional().meta({
    title: "Learn from the room",
    description: "This room's learnFromRoom.",
  }),
  quietHours: quietHoursSetting
    .optional()
    .meta({ title: "Quiet hours", description: "This room's quietHours." }),
};

type Overrides = z.output<z.ZodObject<typeof roomOverrideSettings>>;

export interface RoomGateConfig extends z.output<z.ZodObject<typeof roomGateSettings>> {
  readonly mode: Mode;
  readonly rooms: Readonly<Record<string, Overrides>>;
}

type OptionalKey = "quietHours" | "names" | "localThreshold" | "media" | "purpose";

export interface RoomPolicy
  extends
    Required<Omit<Overrides, "mode" | "addressedOnly" | OptionalKey>>,
    Pick<Overrides, OptionalKey> {
  readonly isAddressedOnly: boolean;
}

/** The settings in force at a place. */
export function roomPolicy(config: RoomGateConfig, services: Services, place: Place): RoomPolicy {
  const room = roomSettings(config.rooms, services.settings, place);
  // `addressedOnly: true` stands for two keys. `false` lifts the skipping, but never `classifier: false`.
  const classifier = !room.addressedOnly && room.classifier !== false;
  let unsure = room.addressedOnly ? "skip" : (room.whenUnsure ?? config.whenUnsure);
  if (room.addressedOnly === false && unsure === "skip") unsure = classifier ? "speak" : "local";
  if (services.isLocal) unsure = "local";
  const media = room.media ?? config.media;
  const mayTranscribe = room.classifier !== false && media !== "skip";
  return {
    classifier,
    whenUnsure: unsure,
    isAddressedOnly: !classifier && unsure === "skip",
    media,
    transcribe: mayTranscribe && (room.transcribe ?? (config.transcribe && !room.addressedOnly)),
    purpose: room.purpose,
    skipOthers: room.skipOthers ?? config.scorer.skipOthers,
    openQuestions: room.openQuestions ?? config.scorer.openQuestions,
    waitForPeopleSeconds: room.waitForPeopleSeconds ?? config.waitForPeopleSeconds,
    thanks: room.thanks ?? config.thanks,
    learnFromRoom: room.learnFromRoom ?? config.learnFromRoom,
    // `set quietHours off` stores null.
    quietHours: "quietHours" in room ? (room.quietHours ?? undefined) : config.quietHours,
    names: room.names,
    localThreshold: room.localThreshold,
  };
}
