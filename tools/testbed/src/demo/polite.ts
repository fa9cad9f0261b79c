import { ines, juno, theo } from "../cast.ts";
import { decisionOn } from "../gates.ts";
import { waitUntil } from "../support/wait.ts";
import type { TelegramMessage } from "../telegram/wire.ts";
import type { Testbed } from "../testbed.ts";
import { aside, printLine, printReply, verdictOf } from "./print.ts";
import { POLITE, POLITE_CHAT } from "./stage.ts";

export async function playPolite({ telegram, provider, gateway }: Testbed): Promise<void> {
  const chat = telegram.group({ id: POLITE_CHAT, bots: [juno.bot] });
  const show = async (message: TelegramMessage): Promise<void> => {
    const decision = await decisionOn(gateway, "triage-gate", message);
    printLine(message.from.first_name, message.text ?? "", verdictOf(decision));
  };
  aside(
    `Here people get ${POLITE.waitForPeopleSeconds} s to answer first. "setup --polite" gives them 90.`,
  );
  provider.main.answer("It shuts at six.");

  const answered = [chat.say(theo, "does anyone know when the pool opens?"), chat.say(ines, "9am")];
  for (const message of answered) await show(message);
  const unanswered = [
    chat.say(ines, "can anyone tell me when the pharmacy shuts?"),
    chat.say(theo, "no idea, sorry"),
  ];
  for (const message of unanswered) await show(message);
  const reply = await chat.nextReply();
  printReply(juno.name, reply.text);
  await show(chat.say(ines, "thanks!", { replyTo: reply }));
  // The host may put its own receipt on a reply first.
  const { emoji } = await waitUntil("the agent's reaction", () =>
    chat.reactions().find((it) => it.emoji.includes("👍")),
  );
  printReply(juno.name, `reacts with ${emoji.join("")}`);
}
