import { startDiscord } from "./discord/discord.ts";
import { startIrcChannel } from "./irc.ts";
import { startFeishu } from "./feishu.ts";
import { startMatrix } from "./matrix/matrix.ts";
import { startMattermost } from "./mattermost.ts";
import { startTeams } from "./msteams.ts";
import { startSignal } from "./signal.ts";
import { startSlack } from "./slack/slack.ts";
import type { StandIn } from "./stand-in.ts";
import { startTelegramChannel } from "./telegram.ts";
import { startWhatsApp } from "./whatsapp/whatsapp.ts";

/** Every channel that the conformance suite runs on. */
const STAND_INS: Readonly<Record<string, () => Promise<StandIn>>> = {
  telegram: startTelegramChannel,
  irc: startIrcChannel,
  slack: startSlack,
  discord: startDiscord,
  matrix: startMatrix,
  whatsapp: startWhatsApp,
  signal: startSignal,
  mattermost: startMattermost,
  msteams: startTeams,
  feishu: startFeishu,
};

/** All of them, or those in a list such as GATES_CHANNELS=slack,matrix. */
export function chosenChannels(
  list = process.env["GATES_CHANNELS"],
): { name: string; start: () => Promise<StandIn> }[] {
  const known = Object.keys(STAND_INS);
  return (list ? list.split(",") : known).map((name) => {
    const start = STAND_INS[name.trim()];
    if (!start) throw new Error(`GATES_CHANNELS names "${name}". Use ${known.join(", ")}.`);
    return { name: name.trim(), start };
  });
}
