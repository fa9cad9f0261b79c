import type { Gate } from "@openclaw-gates/gate-core";
import { parseConfig } from "@openclaw-gates/gate-core/internal";
import { createPlayer } from "@openclaw-gates/gate-core/tools";
import { triageGate } from "../../../../packages/triage-gate/src/gate.ts";
import type { Room, Row } from "../data/room.ts";

export interface Decided {
  readonly row: Row;
  readonly verdict: string;
  readonly reason: string;
}

/** Runs a room through a gate with no classifier, as `replay` does. */
async function replay(
  { agent, rows }: Room,
  local: boolean,
  gate: Gate = triageGate,
): Promise<Decided[]> {
  const player = createPlayer(
    { gate, config: parseConfig(gate, {}), agent: "main", local },
    { place: { channel: "replay", chat: "room" }, isDirect: false, names: [agent] },
  );
  const decided: [Row, Omit<Decided, "row">][] = [];
  for (const [id, row] of rows.entries()) {
    const { at, text, self, to, media, replyTo, sender: name } = row;
    const reply =
      replyTo === agent
        ? ({ mention: "reply" } as const)
        : { replyTo: replyTo === undefined ? undefined : { id: replyTo, name: replyTo } };
    const said = {
      id,
      at,
      text,
      self,
      to,
      media: media === "image" ? ("photo" as const) : media,
      sender: { id: name, name, isBot: false },
      ...reply,
    };
    await player.tick(said);
    if (self) player.say(said);
    else decided.push([row, await player.hear(said)]);
  }
  // The outcome of a held line changes when its wait ends.
  await player.runtime.logic.waiting?.tick(Number.MAX_VALUE);
  const [fault] = player.runtime.health
    .outages()
    .filter((it) => it.failure.code !== "no_classifier");
  if (fault) throw fault.failure;
  return decided.map(([row, { verdict, reason }]) => ({ row, verdict, reason }));
}

export async function replayAll(
  rooms: readonly Room[],
  local: boolean,
  gate?: Gate,
): Promise<Decided[][]> {
  const decided = [];
  for (const room of rooms) decided.push(await replay(room, local, gate));
  return decided;
}

/** "96.5%", or with `counted` "96.5% of 200". */
export function share(decided: readonly Decided[], verdict: string, counted = false): string {
  if (decided.length === 0) return "";
  const hits = decided.filter((each) => each.verdict === verdict).length;
  return `${((100 * hits) / decided.length).toFixed(1)}%${counted ? ` of ${decided.length}` : ""}`;
}

export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  return [head, head.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}
