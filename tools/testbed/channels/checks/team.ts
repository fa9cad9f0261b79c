import { mkdir } from "node:fs/promises";
import { expect } from "vitest";
import * as z from "zod";
import { mara, theo } from "../../src/cast.ts";
import type { SecondAccount, StandIn } from "../../src/channels/stand-in.ts";
import { decisionsOf, type LoggedDecision } from "../../src/gates.ts";
import { namesRoom } from "../../src/gateway/logged-id.ts";
import { waitUntil } from "../../src/support/wait.ts";
import type { Rig } from "../rig.ts";
import type { Check, Scene } from "../scene.ts";

const HAND_OFF = "Vera, can you take this?";

/** Gives the stopped gateway a second agent, on each channel that has an account for her. */
export async function addVera({ gateway }: Rig, standIns: readonly StandIn[]): Promise<void> {
  const shared = standIns.filter(({ secondAccount }) => secondAccount);
  if (shared.length === 0) return;
  const { bindings } = z
    .object({ bindings: z.array(z.unknown()) })
    .parse(await gateway.readConfig());
  const workspace = gateway.workspace("vera");
  await mkdir(workspace, { recursive: true });
  const vera = { identity: { name: "Vera" }, description: "invoices and refunds", workspace };
  await gateway.patchConfig({
    agents: { ownership: "explicit", entries: { main: { description: "code and builds" }, vera } },
    bindings: [
      ...bindings,
      ...shared.map(({ channel }) => ({ agentId: "vera", match: { channel, accountId: "vera" } })),
    ],
    channels: Object.fromEntries(
      shared.map(({ channel, secondAccount }) => [channel, { accounts: secondAccount?.accounts }]),
    ),
  });
}

/** The classifier knows whose subject a line is, and Juno hands a refund over. */
export function scriptTeam({ provider }: Rig): void {
  provider.classifier.answer(({ prompt }) => {
    if (!prompt.includes("participationScore")) return "SKIP";
    const line = prompt.slice(prompt.lastIndexOf("New message"));
    if (!/invoice|build/u.test(line)) return '{"participationScores": {}}';
    const name = line.includes("invoice")
      ? "Vera"
      : /"([^"]+)"[^\n]*code and builds/u.exec(prompt)?.[1];
    return JSON.stringify({ participationScores: { [name ?? ""]: 0.95 } });
  });
  provider.main.answer(({ turn }) => {
    if (turn.includes("handed the new message over")) return "Refunded.";
    return turn.includes("my money back") ? HAND_OFF : "Done. Anything else?";
  });
}

type TeamRoom = Awaited<ReturnType<SecondAccount["room"]>>;

async function teamRoom(scene: Scene): Promise<TeamRoom & { decisions(): LoggedDecision[] }> {
  const { secondAccount } = scene.standIn;
  if (!secondAccount) throw new Error(`${scene.standIn.channel} has no second account.`);
  await waitUntil("Vera to connect", () => secondAccount.isConnected());
  const room = await secondAccount.room();
  const decisions = (): LoggedDecision[] =>
    decisionsOf(scene.gateway, "participation-gate").filter((it) => namesRoom(it.room, room.id));
  await room.say(mara, "/participation on");
  await waitUntil("the gate to be on", () => answersIn(room).length > 0);
  return { ...room, decisions };
}

const answersIn = (room: TeamRoom): string[] =>
  [...room.replies(), ...room.vera.replies()].map(({ text }) => text);

const CHECKS: readonly Check[] = [
  {
    title:
      "a change of subject goes to the other agent for one call, and a command gets one answer",
    async run(scene) {
      const room = await teamRoom(scene);
      await room.say(theo, "Juno, why is the build red?");
      await room.nextReply("Anything else?");
      const words = `Why was the invoice ${scene.mark} charged twice?`;
      const line = await room.say(theo, words);
      await room.vera.nextReply("Anything else?");
      const about = (): LoggedDecision[] =>
        room.decisions().filter((it) => it.messageId === line.id);
      await waitUntil("both decisions", () => about().length === 2);
      expect(about().flatMap(({ agent, verdict }) => (verdict === "speak" ? agent : []))).toEqual([
        "vera",
      ]);
      expect(scene.prompts(words)).toHaveLength(1);
      expect(answersIn(room).filter((text) => text.includes("now on"))).toHaveLength(1);
    },
  },
  {
    title: "a hand-off gives the other agent one turn, though the channel delivers the line too",
    async run(scene) {
      const room = await teamRoom(scene);
      await room.say(theo, `Juno, I want my money back for ${scene.mark}`);
      const handOff = await room.nextReply(HAND_OFF);
      await room.vera.nextReply("Refunded.");
      const delivered = await waitUntil("Vera's copy of the hand-off", () =>
        room
          .decisions()
          .find(({ agent, messageId }) => agent === "vera" && messageId === handOff.id),
      );
      expect(delivered).toMatchObject({ verdict: "skip", reason: "already_handed_over" });
      const turns = scene.provider.main.requests.filter(
        ({ turn }) => turn.includes(scene.mark) && turn.includes("handed the new message over"),
      );
      expect(turns).toHaveLength(1);
    },
  },
];

/** Telegram's are in e2e/participation.test.ts. */
export const TEAM: readonly Check[] = ["slack", "discord"].flatMap((channel) =>
  CHECKS.map((check) => ({ ...check, channel })),
);
