import type { Transcript } from "@openclaw-gates/chat-exports";
import { count, printable } from "../wording.ts";

const MAX_COUNTED = 1000;
const MAX_NAMED = 15;

/** Who wrote in the rooms where nobody is known to be the agent. */
export class Members {
  readonly #messages = new Map<string, number>();
  readonly #paths = new Set<string>();

  add({ names, path }: Transcript, sender?: string): void {
    if (names.length > 0) return;
    this.#paths.add(path);
    if (sender === undefined) return;
    const soFar = this.#messages.get(sender);
    if (soFar || this.#messages.size < MAX_COUNTED) this.#messages.set(sender, (soFar ?? 0) + 1);
  }

  /** What to pass as `--self`. */
  advice(): string[] {
    const [path] = this.#paths;
    if (path === undefined) return [];
    const where = this.#paths.size > 1 ? `${path} and ${count(this.#paths.size - 1)} more` : path;
    const lacking = `${where}: the agent has no name here, so nobody can call it.`;
    const ranked = [...this.#messages].sort(([, a], [, b]) => b - a);
    if (ranked.length === 0) return [`${lacking} Give one with --self.`];
    const named = ranked
      .slice(0, MAX_NAMED)
      .map(([name, messages]) => `  ${printable(name)} (${count(messages, "message")})`);
    return [
      `${lacking} These members wrote:`,
      ...named,
      ...(ranked.length > MAX_NAMED ? ["  and others, who wrote less"] : []),
      'If one is the agent, add --self "that name". If none is, add --self Juno, or any name that you would give it, to see what it would have been sent.',
    ];
  }
}
