import type { Situation, History, Message } from "@openclaw-gates/gate-core";
import { withMessage, withOwnReply, type RoomModel } from "@openclaw-gates/gate-core/tools";
import { labelOf, type Label, type Row } from "./transcript.ts";

const PLACE = { channel: "training", chat: "room" };

export interface Moment {
  readonly situation: Situation;
  readonly row: Row;
  readonly label: Label;
}

/** Plays a transcript as `replay` does, with one person as the agent, and yields each labelled line. */
export function* play(rows: readonly Row[], agent: string, model: RoomModel): Generator<Moment> {
  const self = { id: agent, names: [agent] };
  let history: History = [];
  for (const row of rows) {
    const { at, sender, text } = row;
    if (sender === agent) {
      history = withOwnReply(history, { at, text, to: row.audience ?? [] }, self, model);
      continue;
    }
    const message: Message = {
      at,
      text,
      place: PLACE,
      agent,
      sender: { id: sender, name: sender, isBot: false },
      isDirect: false,
      isCommand: false,
      mention: "none",
      mentionRequired: false,
    };
    const label = labelOf(row, agent);
    if (label) yield { situation: { message, history, self }, row, label };
    history = withMessage(history, message, self, model);
  }
}
