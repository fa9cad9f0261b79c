import { expect } from "vitest";
import { mara, theo } from "../../src/cast.ts";
import { ottoBot } from "../../src/channels/stand-in.ts";
import { AGENT, type Check, type Scene, type Watched } from "../scene.ts";

const SWITCHES = [
  ["/triage shadow", "Triage Gate is now only watching"],
  ["/participation off", "Participation Gate is now off"],
  ["/router on", "Router on"],
] as const;

/** Whether triage enforces its verdict on a line of chatter here. */
async function isEnforced(where: Watched): Promise<boolean> {
  const { applied } = await where.decision("triage-gate", await where.say(theo, "ha, same"));
  if (!applied) await where.nextReply("Noted.");
  return applied;
}

async function scopes(scene: Scene): Promise<void> {
  const [one, other] = [await scene.branch(), await scene.branch()];
  await one.order("/triage shadow", "in this thread");
  expect([await isEnforced(one), await isEnforced(other)]).toEqual([false, true]);
  expect(await isEnforced(scene.room)).toBe(true);
  await one.order("/triage shadow --scope session", "in this chat");
  expect([await isEnforced(other), await isEnforced(scene.room)]).toEqual([false, false]);
}

export const COMMANDS: readonly Check[] = [
  {
    title: "an owner's command works as text, and a guest's is refused",
    async run({ room }) {
      for (const [command, answer] of SWITCHES) {
        await room.say(theo, command);
        // On WhatsApp the host itself refuses every command of a guest.
        await room.nextReply(/Only an owner|requires authorization/);
        await room.order(command, answer);
      }
      expect(await isEnforced(room)).toBe(false);
    },
  },
  {
    title: "an owner's command works after a tag, and a guest's is refused",
    needs: ["tags"],
    async run({ room }) {
      for (const [command, answer] of SWITCHES) {
        await room.say(theo, [AGENT, ` ${command}`]);
        await room.nextReply("Only an owner");
        await room.order([AGENT, ` ${command}`], answer);
      }
      expect(await isEnforced(room)).toBe(false);
    },
  },
  {
    title: "an owner's native slash command works, and a guest's is refused",
    needs: ["native_commands"],
    async run({ room }) {
      for (const [command, answer] of SWITCHES) {
        await room.command?.(theo, command);
        await room.nextReply("Only an owner");
        await room.command?.(mara, command);
        await room.nextReply(answer);
      }
      expect(await isEnforced(room)).toBe(false);
    },
  },
  { title: "a setting holds in its thread, or in the whole chat", needs: ["threads"], run: scopes },
  { title: "a setting holds in its topic, or in the whole chat", needs: ["topics"], run: scopes },
  {
    title: "another bot's command is skipped, and the host's own still runs",
    async run(scene) {
      const { room, provider, mark } = scene;
      await room.skippedByRule(theo, `/roll 2d6 ${mark}`);
      if (scene.can("tags")) await room.skippedByRule(theo, [{ tag: ottoBot }, " /roll"]);
      await room.order("/whoami", /identity/i);
      expect(provider.main.requests.filter(({ prompt }) => prompt.includes(mark))).toEqual([]);
      await room.answered(theo, [AGENT, " /roll"]);
    },
  },
  {
    title: "status finds the channel known, and nothing odd in what the host told of it",
    async run({ room }) {
      await room.skipped(theo, "ha, same");
      const { text } = await room.order("/triage status", "Triage Gate");
      expect(text).not.toMatch(/does not know|part missing/);
    },
  },
];
