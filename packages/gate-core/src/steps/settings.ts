import * as z from "zod";
import { modeSetting } from "../model/decision.ts";
import type { Services } from "../gate/services.ts";
import { ledgerConfig } from "../store/ledger/config.ts";
import type { Place } from "../model/place.ts";
import { roomOverrides } from "../channels/room-id.ts";

const whenUnsure = z.enum(["speak", "local", "skip"]);
const media = z.enum(["pass", "skip"]);
const openQuestions = z.enum(["speak", "skip"]);

/** The config keys that both room gates have. */
export const roomGateSettings = {
  whenUnsure: whenUnsure.default("speak").meta({
    title: "When unsure",
    description:
      "With no classifier, or a failed one: speak, follow the local scorer's best guess, or skip all that is not addressed to the agent.",
  }),
  media: media.optional().meta({
    title: "Media without words",
    description:
      "A photo, file or voice note with no text. Unset, it passes, except in an addressed-only room.",
  }),
  scorer: z
    .strictObject({
      skipOthers: z.boolean().default(true).meta({
        title: "Skip what is for others",
        description:
          "Skip, with no model call, what the local scorer is sure is for somebody else.",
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
  ledger: ledgerConfig,
};

/** The keys that one room may override in both gates. */
export const roomOverrideSettings = {
  mode: modeSetting.optional().meta({ title: "Mode", description: "This room's mode." }),
  classifier: z.boolean().optional().meta({
    title: "Use the classifier",
    description: "False asks no model here. With whenUnsure: skip, the room is addressed-only.",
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
};

type Overrides = z.output<z.ZodObject<typeof roomOverrideSettings>>;

export interface RoomGateConfig extends z.output<z.ZodObject<typeof roomGateSettings>> {
  readonly rooms: Readonly<Record<string, Overrides>>;
}

export type RoomPolicy = Required<Omit<Overrides, "mode">>;

/** The settings in force at a place. */
export function roomPolicy(config: RoomGateConfig, services: Services, place: Place): RoomPolicy {
  const room = roomOverrides(config.rooms, place);
  const classifier = room.classifier ?? true;
  const unsure = services.whenUnsure ?? room.whenUnsure ?? config.whenUnsure;
  const addressedOnly = !classifier && unsure === "skip";
  return {
    classifier,
    whenUnsure: unsure,
    media: room.media ?? config.media ?? (addressedOnly ? "skip" : "pass"),
    skipOthers: room.skipOthers ?? config.scorer.skipOthers,
    openQuestions: room.openQuestions ?? config.scorer.openQuestions,
  };
}
