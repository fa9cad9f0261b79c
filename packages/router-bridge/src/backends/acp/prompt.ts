import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { ContentBlock } from "@agentclientprotocol/sdk";
import type { Attachment } from "@openclaw-gates/gate-core/internal";
import type { Task } from "../backend.ts";
import type { Session } from "./session.ts";

const INLINE_IMAGE = /^image\/(?:png|jpeg|gif|webp)$/u;

/** Every agent takes a link to a file. Only some can look at a picture. */
async function blockOf(
  { path, type, name = path }: Attachment,
  session: Session,
): Promise<ContentBlock> {
  if (session.takesImages && type && INLINE_IMAGE.test(type)) {
    return { type: "image", mimeType: type, data: await readFile(path, "base64") };
  }
  return { type: "resource_link", uri: pathToFileURL(path).href, name, mimeType: type };
}

export async function promptFor(task: Task, session: Session): Promise<ContentBlock[]> {
  const { earlier, attachments = [] } = task;
  const knowsEarlier = session.hasHistory && earlier?.backend === "router-acp";
  const texts = earlier && !knowsEarlier ? [earlier.summary, task.text] : [task.text];
  return [
    ...(await Promise.all(attachments.map((file) => blockOf(file, session)))),
    ...texts.map((text) => ({ type: "text" as const, text })),
  ];
}
