import { ines, juno, mara, otto, theo } from "../cast.ts";
import { decisionOn } from "../gates.ts";
import type { Testbed } from "../testbed.ts";
import type { ScriptLine } from "./comparison.ts";
import { aside, printLine, printReply, verdictOf } from "./print.ts";

const TEAM_CHAT = -1003;
const AGENTS = [juno, otto];

export const ROLES = {
  [juno.id]: "the calendar, appointments and reminders",
  [otto.id]: "code, builds and the website",
};

/** `takenUp` is what the other agent says, once the reply has handed the question to it. */
const SCRIPT: readonly (ScriptLine & { readonly about?: string; readonly takenUp?: string })[] = [
  { from: theo, text: "Otto, restart the build", reply: "Restarted. Anything else?" },
  {
    about: "A change of subject goes to the other agent.",
    from: theo,
    text: "Yes, please put the dentist in the calendar for me",
    reply: "On Monday or Tuesday?",
  },
  { from: theo, text: "Tuesday", reply: "It is in." },
  {
    about: "A hand-off. Telegram shows no bot another bot's lines, so the gate carries it.",
    from: mara,
    text: "Juno, why is the website down?",
    reply: "Otto, can you take this?",
    takenUp: "The disk was full. It is back up.",
  },
  { from: ines, text: "Juno and Otto, are you both up?", reply: "Here." },
];

export async function playTeam({ telegram, provider, gateway }: Testbed): Promise<void> {
  const chat = telegram.group({ id: TEAM_CHAT });
  for (const { id, name } of AGENTS) aside(`${name} is for ${ROLES[id]}.`);
  for (const { about, from, text, reply = "", takenUp } of SCRIPT) {
    if (about) aside(about);
    provider.main.answer(({ turn }) => (takenUp && turn.includes(reply) ? takenUp : reply));
    const message = chat.say(from, text);
    const turns = await Promise.all(
      AGENTS.map(async ({ id, name }) => {
        return { name, decision: await decisionOn(gateway, "participation-gate", message, id) };
      }),
    );
    printLine(from.name, text, ...turns.map((it) => `${it.name}: ${verdictOf(it.decision)}`));
    const speakers = turns.filter(({ decision }) => decision.verdict === "speak");
    for (let due = speakers.length + (takenUp ? 1 : 0); due > 0; due -= 1) {
      const { bot, text: said } = await chat.nextReply();
      printReply(AGENTS.find((agent) => agent.bot === bot)?.name ?? bot, said);
    }
  }
}
