import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Room } from "./stub-host.ts";

/** The released plugins, with their names in chat and in the terminal. */
export const PLUGINS = [
  { id: "triage-gate", chat: "triage", terminal: "triage-gate" },
  { id: "participation-gate", chat: "participation", terminal: "participation" },
  { id: "router-bridge", chat: "router", terminal: "router" },
] as const;

/** The rooms of the recorded state folder. */
export const ROOMS = {
  family: { chat: "-100" },
  topic: { chat: "-100", thread: "7" },
  work: { chat: "-200" },
  unknown: { chat: "-300" },
  club: { chat: "-400", name: "Chess club" },
} satisfies Record<string, Room>;

/** Stored ACP sessions are bound to their folder, and this one is on every machine. */
export const WORKING_DIRECTORY = "/";

export function fixture(path: string): string {
  return join(import.meta.dirname, "fixtures", path);
}

export function readJson(path: string): unknown {
  return JSON.parse(readFileSync(path, "utf8"));
}

/** The config of triage-gate under which its room's files were recorded. */
export const ROOM_CONFIG = {
  ledger: { includeText: true },
  whenUnsure: "speak",
  waitForPeopleSeconds: 600,
};

/** The host's config before the recorded run of `setup`. */
export const BEFORE_SETUP = {
  channels: {
    telegram: { botToken: "1:a", groupPolicy: "open", groups: { "*": { requireMention: true } } },
  },
};
