import type { Situation } from "../../../../packages/gate-core/src/decision/step.ts";
import {
  withMessage,
  withOwnReply,
  type History,
} from "../../../../packages/gate-core/src/room/history.ts";
import type { Message } from "../../../../packages/gate-core/src/room/message.ts";
import type { RoomModel } from "../../../../packages/gate-core/src/room/scorer/model.ts";
import { labelOf, type Label, type Row } from "./transcript.ts";

const PLACE = { channel: "training", chat: "room" };

export interface Moment {
  readonly situation: Situation;
  readonly row: Row;
  readonly label: Label;
}

/** Plays a transcript as `replay` does, with one person as the agent, and yields each labelled line. */
export function* play(rows: readonly Row[], seat: string, model: RoomModel): Generator<Moment> {
  const self = { id: seat, names: [seat] };
  let history: History = [];
  for (const row of rows) {
    const { at, sender, text } = row;
    if (sender === seat) {
      history = withOwnReply(history, { at, text, to: row.audience ?? [] }, self, model);
      continue;
    }
    const message: Message = {
      at,
      text,
      place: PLACE,
      agent: seat,
      sender: { id: sender, name: sender, isBot: false },
      isDirect: false,
      isCommand: false,
      mention: "none",
      mentionRequired: false,
    };
    const label = labelOf(row, seat);
    if (label) yield { situation: { message, history, self }, row, label };
    history = withMessage(history, message, self, model);
  }
}
