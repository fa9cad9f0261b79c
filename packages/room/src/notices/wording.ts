import type { Gate, GateFailure } from "@openclaw-gates/gate-core";
import { inPlainWords } from "@openclaw-gates/gate-core/internal";

type Named = Pick<Gate, "name" | "command">;

/** What has gone wrong. `isSilent`: by its config, the gate skips what it cannot judge. */
export interface Trouble {
  readonly failure: Pick<GateFailure, "code" | "message" | "fix">;
  readonly isSilent: boolean;
}

export function troubleNotice({ name, command }: Named, { failure, isSilent }: Trouble): string {
  const effect = isSilent
    ? "Until that is mended, your agent may miss group messages that do not call it by name."
    : "Until that is mended, your agent also answers chatter in groups, which costs more.";
  return [
    `${name} needs your help. ${inPlainWords(failure)} ${effect}`,
    `What to do: ${failure.fix}`,
    `To get no more of these messages, send /${command} notify off`,
  ].join("\n\n");
}

export function recoveryNotice({ name }: Named): string {
  return `${name} is working again. You need not do anything.`;
}
