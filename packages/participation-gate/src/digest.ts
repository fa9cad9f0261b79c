import { hash } from "node:crypto";

/** Stands for a text in a log line or a key. */
export function digest(text: string): string {
  return hash("sha256", text).slice(0, 24);
}
