import type { Host } from "@openclaw-gates/gate-core";
import type { ReplyAddress } from "@openclaw-gates/gate-core/internal";
import { say, type Spoken } from "../language/say.ts";
import { about } from "./wording.ts";

/** With the lines around it, this fits one message on most channels. */
const INLINE_LENGTH = 3500;
const START_LENGTH = 1500;
/** Where no file can go. A chat splits this into about fifteen messages. */
const WHOLE_LENGTH = 60_000;

export interface ShownAnswer {
  /** For the job's final message. */
  readonly text: string;
  /** For `/router jobs <id>`, if the chat has had only the start. */
  readonly whole?: string;
}

/** Ends at a line's end if one is near, and outside a code block. */
function startOf(text: string, length: number): string {
  const lineEnd = text.lastIndexOf("\n", length);
  const start = text.slice(0, lineEnd > length * 0.8 ? lineEnd : length).toWellFormed();
  const isInCode = (start.match(/^\s*```/gmu) ?? []).length % 2 === 1;
  return `${start}…${isInCode ? "\n```" : ""}`;
}

function capped(text: string): string {
  if (text.length <= WHOLE_LENGTH) return text;
  return `${startOf(text, WHOLE_LENGTH)}\n\n(Cut at ${WHOLE_LENGTH} characters.)`;
}

/** Sends a long answer as a file, and returns what is left to say. */
export async function showAnswer(
  host: Pick<Host, "sendPost">,
  job: Spoken & { readonly id: string; readonly address?: ReplyAddress },
  answer: string,
): Promise<ShownAnswer> {
  const { id, address } = job;
  // Without an address it is read in WebChat, as one message.
  if (answer.length <= INLINE_LENGTH || !address) return { text: capped(answer) };
  const start = startOf(answer, START_LENGTH);
  const file = { name: `job-${id}.txt`, text: answer };
  if (await host.sendPost?.(address, { text: about({ id }, say(job, "wholeAnswer")), file }))
    return { text: `${start}\n\n${say(job, "asFile")}` };
  return {
    text: `${start}\n\n${say(job, "noFile", { command: `/router jobs ${id}` })}`,
    whole: about({ id }, capped(answer)),
  };
}
