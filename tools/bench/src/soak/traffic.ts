import {
  type Chat,
  decisionsOf,
  ines,
  mara,
  type Testbed,
  theo,
  waitUntil,
} from "@openclaw-gates/testbed";
import { CHATTER } from "../chatter.ts";

/** Long enough for a main turn on a busy machine. Only a lost message waits it out. */
const PATIENCE = { timeoutMs: 120_000 };

type Kind = "chatter" | "question" | "answered" | "tag" | "reply" | "command" | "job";

/** Of every 101 messages. The number is prime, so that each room gets every kind. */
const MIX: Readonly<Record<number, Kind>> = {
  3: "tag",
  11: "question",
  20: "reply",
  31: "question",
  40: "answered",
  47: "command",
  58: "tag",
  66: "question",
  74: "reply",
  82: "question",
  90: "job",
};

export interface Sent {
  readonly kind: Kind;
  /**
   * `skipped` by a gate, `answered`, or `lost`: neither. `cut`: a kill took its log line.
   * `interrupted`: a kill ended its turn after the main model was asked. The host, with no plugin
   * too, does not always take such a turn up again.
   */
  readonly outcome: "skipped" | "answered" | "lost" | "cut" | "interrupted";
}

/** Each message carries its number, so that every answer has an owner. */
const markOf = (index: number): string => `n${index}n`;
export const MARK = /\bn(\d+)n\b/gu;

/** Only a stand-in's answer has this mark. No message has, so a gate that quotes one does not count. */
export const answerMarkOf = (index: number): string => `a${index}a`;
export const ANSWER_MARK = /\ba(\d+)a\b/gu;

export function numbersIn(text: string, mark: RegExp): number[] {
  return Array.from(text.matchAll(mark), (found) => Number(found[1]));
}

function textOf(kind: Kind, index: number): string {
  const mark = markOf(index);
  const texts: Record<Kind, string> = {
    chatter: `${CHATTER[index % CHATTER.length]} ${mark}`,
    question: `does anyone know the opening hours? ${mark}`,
    answered: `does anyone know the opening hours? ${mark}`,
    tag: `@casa_helper_bot are you there? ${mark}`,
    reply: `and what about tomorrow ${mark}`,
    command: "/triage why",
    job: `Juno, fix the null check in src/cart.ts and run the tests ${mark} [sh printf a%sa ${index}]`,
  };
  return texts[kind];
}

async function wasSkipped({ gateway }: Testbed, room: string, from: number): Promise<boolean> {
  // The router decides last, so its line means that both gates passed the message.
  const ending = new RegExp(`(?:router-bridge decision .*${room}|${room}"verdict":"skip")`, "u");
  const line = await gateway.waitForLog(ending, { from, ...PATIENCE });
  return !line.includes("router-bridge");
}

/** The reader may take a question to the room for people's own talk. It is then never held. */
async function wasReadAsChatter(
  { gateway }: Testbed,
  room: string,
  from: number,
): Promise<boolean> {
  const first = new RegExp(`participation-gate (?:decision|holding) .*${room}`, "u");
  const line = await gateway.waitForLog(first, { from, ...PATIENCE }).catch(() => "");
  return line.includes('"verdict":"skip","reason":"for_somebody_else","step":"scorer"');
}

function wasJudgedFirst({ gateway }: Testbed, chat: Chat, one: number, other: number): boolean {
  const judged = decisionsOf(gateway, "participation-gate", `"telegram:${chat.id}"`);
  const ids = judged.map(({ messageId }) => Number(messageId));
  // One that is not in the log was judged before a kill.
  return ids.includes(one) && ids.indexOf(one) < ids.indexOf(other);
}

/** A room has one message under way, so a new reply that is no stand-in's is the command's. */
async function commandReply(chat: Chat, repliesBefore: number): Promise<void> {
  const isFromGate = ({ text }: { text: string }): boolean => text.search(ANSWER_MARK) < 0;
  const hasCome = (): boolean => chat.replies().slice(repliesBefore).some(isFromGate);
  await waitUntil("a command's reply", hasCome, PATIENCE);
}

/** The wait begins anew after a kill, so that the time of the restart is not taken for a loss. */
async function answerTo(
  chat: Chat,
  index: number,
  wasKilled: () => Promise<boolean>,
): Promise<void> {
  const answer = (): Promise<unknown> => chat.nextReply(answerMarkOf(index), PATIENCE);
  await answer().catch(async (error: unknown) => {
    if (!(await wasKilled())) throw error;
    await answer();
  });
}

/** Sends message number `index`, and waits for what becomes of it. `killedSince` waits for the restart. */
export async function send(
  testbed: Testbed,
  chat: Chat,
  index: number,
  killedSince: (at: number) => Promise<boolean>,
): Promise<Sent> {
  const replies = chat.replies();
  const replyTo = replies.at(-1);
  const planned = MIX[index % 101] ?? "chatter";
  const kind = planned === "reply" && !replyTo ? "tag" : planned;
  const sender = kind === "job" || kind === "command" ? mara : index % 3 === 0 ? theo : ines;
  const [from, sentAt] = [testbed.gateway.logMark(), Date.now()];
  const message = chat.say(sender, textOf(kind, index), kind === "reply" ? { replyTo } : {});
  const answer = kind === "answered" && chat.say(mara, `${sender.name}, nine to five`);
  const room = `"telegram:${chat.id}","agent":"main","messageId":"${message.message_id}",`;
  // A tag, a reply or a held question must be answered, whatever happens to the gateway.
  const isOwed = kind === "tag" || kind === "reply" || kind === "question";
  const isQuestion = kind === "question" || kind === "answered";
  if (isQuestion && (await wasReadAsChatter(testbed, room, from))) {
    console.error(`  the reader skipped question ${index}`);
    return { kind: "chatter", outcome: "skipped" };
  }
  try {
    if (!isOwed && kind !== "command" && (await wasSkipped(testbed, room, from))) {
      return { kind, outcome: "skipped" };
    }
    if (kind === "command") await commandReply(chat, replies.length);
    else await answerTo(chat, index, async () => isOwed && killedSince(sentAt));
    // On a busy machine the person's answer may reach the gate only after the wait.
    const isLate = answer && !wasJudgedFirst(testbed, chat, answer.message_id, message.message_id);
    return { kind: isLate ? "question" : kind, outcome: "answered" };
  } catch {
    const wasKilled = await killedSince(sentAt);
    if (wasKilled && !isOwed) return { kind, outcome: "cut" };
    const { requests } = testbed.provider.main;
    if (wasKilled && requests.some(({ prompt }) => prompt.includes(markOf(index))))
      return { kind, outcome: "interrupted" };
    console.error(`  lost: ${kind} ${room}`);
    return { kind, outcome: "lost" };
  }
}
