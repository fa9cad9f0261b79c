import { constants, open, rm } from "node:fs/promises";
import { basename, isAbsolute } from "node:path";
import { parseJson } from "@openclaw-gates/gate-core/internal";
import * as z from "zod";
import { MAX_OUTPUT_MEGABYTES } from "../../process/capture.ts";

const MAX_FILE_BYTES = MAX_OUTPUT_MEGABYTES * 2 ** 20;
/** File systems round their times. */
const CLOCK_SLACK_MS = 2000;

/** What the router's OpenRouter lane writes in place of text. */
const chatTranscript = z.object({
  response: z.object({
    choices: z.array(z.object({ message: z.object({ content: z.string().nullish() }) })),
  }),
});

/**
 * The answer in the file that `stdout_ref` names. The name comes from a child's output and the
 * content goes to a chat, so only a plain file that this user wrote during the job is read.
 */
export async function readAnswerFile(path: string, since: number): Promise<string | undefined> {
  if (!isAbsolute(path)) return undefined;
  // Without O_NONBLOCK, opening a named pipe would wait for a writer.
  const flags = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
  const file = await open(path, flags).catch(() => undefined);
  if (!file) return undefined;
  try {
    const facts = await file.stat();
    const isOwn = facts.uid === process.getuid?.() && facts.mtimeMs >= since - CLOCK_SLACK_MS;
    if (!facts.isFile() || !isOwn) return undefined;
    const { buffer, bytesRead } = await file.read(
      Buffer.alloc(Math.min(facts.size, MAX_FILE_BYTES)),
    );
    const text = new TextDecoder().decode(buffer.subarray(0, bytesRead));
    const transcript = chatTranscript.safeParse(parseJson(text)).data;
    return transcript ? (transcript.response.choices[0]?.message.content ?? "") : text;
  } finally {
    await file.close();
  }
}

/** The router leaves a task's output where every user can read it. Other files are left alone. */
export async function removeOutputFile(path: string, taskId: string): Promise<void> {
  if (isAbsolute(path) && basename(path).startsWith(`${taskId}.std`)) {
    await rm(path).catch(() => undefined);
  }
}
