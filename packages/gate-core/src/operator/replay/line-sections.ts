import { explainReason, VERDICT_WORDS } from "../../model/reasons.ts";
import { capitalised } from "../report/frame.ts";
import { type Html, section } from "../report/html.ts";
import { type MissedLine, missedLines } from "../report/missed-line.ts";
import { count } from "../wording.ts";
import type { LineList, ListedLine } from "./listed-lines.ts";
import { roomNames } from "./room-names.ts";
import { imaginedAgent, type Replayed } from "./summary/summary.ts";

function remedyOf({ gate, tally, options }: Replayed, listed: ListedLine): MissedLine["remedy"] {
  const { decision, line } = listed;
  // A suggested name is taken from the text.
  const remedy = tally.logic.remedyFor?.({ ...decision, text: options.text ? line.text : "" });
  if (!remedy) return { words: "No setting would have turned it." };
  const code = `/${gate.command} set ${remedy.key} ${remedy.value}`;
  return { words: `This, typed in the room, ${remedy.effect}:`, code };
}

function entries(replayed: Replayed, kind: string, { lines }: LineList): MissedLine[] {
  const { gate, options, tally } = replayed;
  const rooms = roomNames([...tally.byRoom.keys()]);
  return lines.map((listed) => {
    const { room, line, verdict, reason } = listed;
    const what = verdict === "ask" ? "undecided" : VERDICT_WORDS[verdict];
    return {
      kind,
      facts: [`id ${line.id}`, line.sender?.name, rooms.size > 1 && rooms.get(room)],
      text: options.text ? line.text : undefined,
      reason: `${capitalised(what)}, because ${explainReason(reason, gate.reasons)}.`,
      remedy: verdict === "speak" ? undefined : remedyOf(replayed, listed),
    };
  });
}

function counted({ total, lines }: LineList, what: string): string {
  const cut = lines.length < total ? ` Only the first ${lines.length} are listed.` : "";
  return total === 0 ? "" : `${count(total, "message")} ${what}.${cut} `;
}

export function missedSection(replayed: Replayed): Html | false {
  const { missedByLabel, probablyMissed } = replayed.tally.listed;
  const lines = [
    ...entries(replayed, "missed, by its label", missedByLabel),
    ...entries(replayed, "probably missed", probablyMissed),
  ];
  const notes = [
    counted(missedByLabel, "missed, by the file's labels"),
    counted(probablyMissed, "probably missed: the sender then called the agent about the same"),
  ];
  return lines.length > 0 && section("Missed", missedLines(lines), notes.join("").trim());
}

export function sentSection(replayed: Replayed): Html | false {
  const name = imaginedAgent(replayed);
  const { sent } = replayed.tally.listed;
  if (name === undefined || sent.total === 0) return false;
  const list = missedLines(entries(replayed, "sent", sent));
  return section(`What ${name} would have been sent`, list, counted(sent, "in all").trim());
}
