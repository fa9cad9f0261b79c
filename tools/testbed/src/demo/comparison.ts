import type { Person } from "../cast.ts";
import { decisionOn } from "../gates.ts";
import type { ModelRequest } from "../provider/request.ts";
import { waitUntil } from "../support/wait.ts";
import type { Chat } from "../telegram/chat.ts";
import type { Testbed } from "../testbed.ts";
import { aside, printLine, printReply, printUse, verdictOf } from "./print.ts";
import { GATED_CHAT, UNGATED_CHAT } from "./stage.ts";

export interface ScriptLine {
  readonly from: Person;
  readonly text: string;
  /** What the stand-in main model says if the line reaches it. Without one, it stays silent. */
  readonly reply?: string;
}

/** Waits for the main model's turn on a line that reaches it. */
async function mainTurn(
  testbed: Testbed,
  chat: Chat,
  line: ScriptLine,
  before: number,
): Promise<void> {
  await waitUntil("the main model's turn", () => testbed.provider.main.requests.length > before);
  if (line.reply !== undefined) await chat.nextReply();
}

/** Plays a conversation with triage-gate and then without it, and compares the main model's use. */
export async function compare(
  testbed: Testbed,
  agent: { readonly name: string; readonly bot: string },
  script: readonly ScriptLine[],
): Promise<void> {
  const { telegram, provider, gateway } = testbed;
  const { main } = provider;
  const classifier = { calls: 0, tokens: 0 };

  async function play(id: number): Promise<ModelRequest[]> {
    const chat = telegram.group({ id, bots: [agent.bot] });
    main.reset();
    for (const line of script) {
      const before = main.requests.length;
      main.answer(line.reply ?? "NO_REPLY");
      const message = chat.say(line.from, line.text);
      if (id === GATED_CHAT) {
        const decision = await decisionOn(gateway, "triage-gate", message);
        classifier.calls += decision.calls;
        classifier.tokens += decision.inputTokens ?? 0;
        printLine(line.from.name, line.text, verdictOf(decision));
        if (decision.verdict === "skip") continue;
        if (line.reply !== undefined) printReply(agent.name, line.reply);
      }
      await mainTurn(testbed, chat, line, before);
    }
    return [...main.requests];
  }

  const gated = await play(GATED_CHAT);
  aside(`\nPlaying the same ${script.length} lines again with the gate off…`);
  printUse("Without the gate", await play(UNGATED_CHAT));
  printUse("With the gate", gated);
  console.log(
    `  The gate's own cost: ${classifier.calls} classifier calls, ${classifier.tokens} tokens`,
  );
  aside("  Main-model tokens are the host's real requests, counted at four characters a token.");
}
