import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  type Check,
  type Host,
  type Identity,
  type Message,
  quote,
} from "@openclaw-gates/gate-core";
import { clip, sharedCache } from "@openclaw-gates/gate-core/internal";
import type { RoomContext } from "./context.ts";
import { MAX_DESCRIPTION_LENGTH } from "./settings.ts";

const ROOM_NAME_LIMIT = 60;
/** A persona says who the agent is at its start. */
const MAX_PERSONA_LENGTH = 8000;

interface Description {
  readonly text: string;
  readonly source: string;
}

const sharedPersonas = sharedCache<{ found?: Description }>({
  name: "personas",
  version: 1,
  bound: { max: 200, ttl: 60_000 },
});

function readOpening(workspace: string, file: string): string {
  try {
    return readFileSync(join(workspace, file), "utf8").slice(0, MAX_PERSONA_LENGTH);
  } catch {
    // An agent need have no persona.
    return "";
  }
}

/** The value of a line such as `- **Role:** tutor`. The host's template has hints in brackets. */
function fieldIn(markdown: string, labels: string): string | undefined {
  const field = new RegExp(
    String.raw`^[-* ]*(?:${labels})[*]*:[* ]*(?:\r?\n +)?([^\s_(*-].*)`,
    "imu",
  );
  return field.exec(markdown)?.[1];
}

/**
 * The first plain paragraph, under the title or the first heading. The host's template has only
 * emphasis and links there, and later sections may be about people.
 */
function firstParagraph(markdown: string): string | undefined {
  const [opening = "", next = ""] = markdown.replace(/^---[^]*?^---/mu, "").split(/^(?=##)/mu);
  return [opening, next]
    .filter((section) => !/^#+ .*\b(?:user|human|owner|memor|notes)/imu.test(section))
    .flatMap((section) => section.replace(/^#.*/gmu, "").split(/\n\s*\n/u))
    .find((paragraph) => /^\s*\p{L}/u.test(paragraph) && !paragraph.includes("]("));
}

/** Only these two files are read: never the agent's memory, or its notes on the user. */
export function personaIn(workspace: string): Description | undefined {
  const identity = readOpening(workspace, "IDENTITY.md");
  const role = fieldIn(identity, "role|purpose|description");
  const soul = role ? undefined : firstParagraph(readOpening(workspace, "SOUL.md"));
  const text = role ?? soul ?? fieldIn(identity, "theme|creature");
  return text ? { text, source: soul ? "its SOUL.md" : "its IDENTITY.md" } : undefined;
}

function personaOf(host: Host, agent: string): Description | undefined {
  try {
    return personaIn(host.workspaceOf(agent));
  } catch {
    // A host that cannot name the workspace costs the description, and no message.
    return undefined;
  }
}

function find({ config, services }: RoomContext, agent: Identity): Description | undefined {
  const { agentDescription: given } = config;
  const text = typeof given === "string" ? given : given?.[agent.id];
  if (text !== undefined) return { text, source: "agentDescription" };
  if (agent.roleSummary) return { text: agent.roleSummary, source: "the agent's config" };
  // A trial's copy has no host of its own.
  const { host } = services.original ?? services;
  if (!host?.agents().some(({ id }) => id === agent.id)) return undefined;
  const personas = sharedPersonas(services.registry);
  if (!personas.has(agent.id)) personas.set(agent.id, { found: personaOf(host, agent.id) });
  return personas.get(agent.id)?.found;
}

/** What the agent is for, in one line that is yet to be quoted. */
export function descriptionOf(room: RoomContext, agent: Identity): string | undefined {
  const line = find(room, agent)?.text.replace(/\s+/gu, " ").trim();
  return line ? clip(line, MAX_DESCRIPTION_LENGTH) : undefined;
}

/** For a prompt: the room's name and purpose, where it has them. */
export function aboutRoom(room: RoomContext, { place, roomName }: Message): string[] {
  const { purpose } = room.policyAt(place);
  return [
    ...(roomName ? [`The chat is called ${quote(roomName, ROOM_NAME_LIMIT)}.`] : []),
    ...(purpose ? [`The chat's purpose: ${quote(purpose, MAX_DESCRIPTION_LENGTH * 2)}`] : []),
  ];
}

/** Shows the operator what the classifier will be told. */
export function checkDescription(room: RoomContext, agent: Identity): Check {
  const line = descriptionOf(room, agent);
  const summary = line
    ? `The classifier is told that the agent is for ${quote(line, MAX_DESCRIPTION_LENGTH * 2)}. That comes from ${find(room, agent)?.source}.`
    : "The classifier is told nothing of what the agent is for.";
  const detail = `${summary} To ${line ? "change" : "tell"} it, set agentDescription.`;
  return { name: "description", status: "ok", detail, summary };
}
