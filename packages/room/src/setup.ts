import { roomOverrides } from "@openclaw-gates/gate-core";
import { type GateSetup, type Proposal, roomEntryKey } from "@openclaw-gates/gate-core/internal";
import type { RoomGateConfig } from "./settings.ts";

type Config = Pick<RoomGateConfig, "rooms" | "mode">;

/** The part of `setup` that both room gates have. */
export const roomGateSetup = {
  presets: {
    polite: {
      question: "Make the agent polite?",
      settings: { waitForPeopleSeconds: 90, thanks: "react" },
      effect:
        "Give people 90 seconds to answer a question to the room first, and meet a thank-you with an emoji.",
    },
  },
  enforceIn(config, { place, label }): Proposal {
    if ((roomOverrides(config.rooms, place).mode ?? config.mode) === "enforce") {
      return { changes: [] };
    }
    const path = ["rooms", roomEntryKey(config.rooms, place), "mode"];
    return { changes: [{ path, value: "enforce", why: `Switch the gate on in ${label}.` }] };
  },
} satisfies GateSetup<Config>;
