import * as z from "zod";
import { hasProfile } from "../../channels/profiles.ts";
import type { Check } from "../../gate/gate.ts";
import { knownRooms, total } from "../../store/ledger/reader.ts";
import type { AccountTraps, HostSettings } from "../context.ts";
import { inTerminal } from "../details.ts";
import type { ToolRequest } from "../request.ts";
import { count } from "../wording.ts";

const RECENT_MS = 24 * 3_600_000;

/** Names the id that the group had, or may have had, before Telegram made it a supergroup. */
function describeFormerId({ runtime, place, audience }: ToolRequest): string[] {
  const config = `plugins.entries.${runtime.gate.id}.config`;
  if (!place) return [];
  if (place.formerChat !== undefined) {
    return [
      `This group had the id ${place.formerChat} before. Its settings have followed it, and that id in ${config} still covers it. Earlier decisions and jobs are kept under the old id.`,
    ];
  }
  const possible = audience.isOwner ? runtime.engine.roomNames.possibleFormerIds(place) : [];
  return possible.map(
    ({ chat }) =>
      `Another group, ${chat}, has this group's name. If this one has replaced it, repeat your commands here, and put ${place.chat} in place of that id in ${config}.`,
  );
}

/** Says which of the channels in question have no profile, and names a former id. */
export async function describeChannels(request: ToolRequest): Promise<string[]> {
  const { ledger, selection, place } = request;
  const groups = (await knownRooms(ledger, selection)).filter(({ isDirect }) => !isDirect);
  const channels = new Set([place?.channel ?? [], groups.map((it) => it.place.channel)].flat());
  const unknown = [...channels].filter((channel) => !hasProfile(channel));
  if (unknown.length === 0) return describeFormerId(request);
  return [
    ...describeFormerId(request),
    `The gate does not know ${unknown.join(", ")} well, so there it lets the agent answer when in doubt.`,
  ];
}

/** Counts the messages that passed only because the host's account of them was faulty. */
export async function checkIncomplete(request: ToolRequest): Promise<Check[]> {
  const { ledger, selection, runtime } = request;
  const [found] = await ledger.query(
    z.object({ passed: total }),
    "SELECT count(*) AS passed FROM decisions WHERE {rows} AND reason = 'incomplete_message'",
    { ...selection, since: runtime.services.now() - RECENT_MS },
  );
  if (!found?.passed) return [];
  return [
    {
      name: "incomplete messages",
      status: "warn",
      summary: `In the last day, ${count(found.passed, "message")} arrived with a part missing, and went to the agent to be safe.`,
      step: inTerminal("openclaw plugins update --all"),
      detail: `In the last day the gate passed ${count(found.passed, "message")} of which the channel had left out or garbled a part.`,
      fix: "The gateway's log names the part. Run openclaw plugins update --all, and report it if that does not help.",
    },
  ];
}

function checkAccount({ channel, accountId, traps }: AccountTraps): Check[] {
  const name = accountId === "default" ? channel : `${channel} account ${accountId}`;
  if (traps === undefined) {
    const detail = "It could not be asked about its settings.";
    const fix = "openclaw channels status --probe";
    const summary = `I could not reach ${name} to check its settings.`;
    return [{ name, status: "warn", summary, step: inTerminal(fix), detail, fix }];
  }
  if (traps.length === 0) return [{ name, status: "ok", detail: "Its settings let lines in." }];
  return traps.map(({ problem, fix }) => ({ name, status: "warn", detail: problem, fix }));
}

function checkGatedParts({ audience, runtime }: ToolRequest, { channels }: HostSettings): Check[] {
  const settings = channels.flatMap((it) => (it.deliversUnmentioned ? (it.gatedParts ?? []) : []));
  if (!runtime.kind.followsRoom || settings.length === 0) return [];
  return [
    {
      name: "mention gating",
      // The channel has open rooms too, so these are the owner's choice.
      status: "ok",
      detail: `For ${count(settings.length, "account or room", "accounts or rooms")} the host drops every line that does not mention the agent.`,
      // The settings hold the ids of other rooms.
      fix: audience.isPrivate
        ? `To let the gate decide there too, set ${settings.join(" and ")} to false.`
        : `Send ${audience.prefix} doctor details in a direct chat to see which.`,
    },
  ];
}

/** The traps of each platform, and of each account and room in the host's config. */
export async function checkChannels(
  request: ToolRequest,
  settings: HostSettings,
): Promise<Check[]> {
  const accounts = request.context.traps ? await request.context.traps() : [];
  const unasked: Check = {
    name: "channels",
    status: "ok",
    detail: "Their own settings are checked only while the gateway runs.",
  };
  return [
    ...(accounts?.flatMap(checkAccount) ?? [unasked]),
    ...describeFormerId(request).map((detail): Check => ({
      name: "group id",
      status: "ok",
      detail,
    })),
    ...checkGatedParts(request, settings),
    ...(await checkIncomplete(request)),
  ];
}
