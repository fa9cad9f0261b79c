import { readTranscripts, type TranscriptLine } from "@openclaw-gates/chat-exports";
import { isCommandText } from "@openclaw-gates/gate-core/internal";
import { juno, type Person } from "../cast.ts";
import { compare, type ScriptLine } from "./comparison.ts";
import { aside, heading } from "./print.ts";
import { onStage } from "./stage.ts";

/** Clear of the cast's ids, so that nobody in a transcript is the gateway's owner. */
const FIRST_PERSON_ID = 5000;
const TELEGRAM_TEXT_LIMIT = 4000;

/** The host takes these as an order to abort, before any plugin sees them. */
const ABORT_WORD = /^(?:stop|esc|abort|wait|exit|halt|interrupt)\W*$/iu;

export interface TranscriptOptions {
  readonly path: string;
  readonly lineCount: number;
  readonly self: string | undefined;
  readonly model: string | undefined;
}

/** A gateway's agent speaks only when woken, so each of its lines becomes the reply to an earlier one. */
function toScript(lines: readonly TranscriptLine[]): ScriptLine[] {
  const people = new Map<string, Person>();
  const script: (ScriptLine & { senderId: string })[] = [];
  for (const line of lines) {
    const text = line.text.trim().slice(0, TELEGRAM_TEXT_LIMIT);
    if (text === "" || isCommandText(text) || ABORT_WORD.test(text)) continue;
    if (line.self) {
      const index = script.findLastIndex((it) => !line.to?.length || line.to.includes(it.senderId));
      const asked = script[index];
      if (asked) script[index] = { ...asked, reply: asked.reply ?? text };
      continue;
    }
    const { id: senderId, name } = line.sender ?? { id: "", name: "Somebody" };
    const from = people.get(senderId) ?? { id: FIRST_PERSON_ID + people.size, name };
    people.set(senderId, from);
    script.push({ from, senderId, text });
  }
  return script;
}

export async function playTranscript(options: TranscriptOptions): Promise<void> {
  const { path, lineCount, self, model } = options;
  const [transcript] = await readTranscripts([path], { self: self === undefined ? [] : [self] });
  if (!transcript) throw new Error(`${path} holds no chat.`);
  const lines: TranscriptLine[] = [];
  for await (const line of transcript.lines) {
    if ("problem" in line) throw new Error(line.problem);
    if (lines.push(line) === lineCount) break;
  }
  const [name] = transcript.names;
  if (name === undefined)
    throw new Error(`${path} does not say who the agent is. Add --self <name>.`);
  const script = toScript(lines);
  if (script.length === 0) throw new Error(`${path} has no lines from anybody but the agent.`);

  const agent = { ...juno, name };
  await onStage({ model, agents: [agent] }, async (testbed) => {
    heading(`triage-gate on ${lines.length} lines, ${script.length} of them sent to the gateway`);
    aside("The agent's own lines are its replies, so it says them only when the gate wakes it.");
    aside('Commands are left out, and the pace is not the original one: "pnpm replay" keeps both.');
    await compare(testbed, agent, script);
  });
}
