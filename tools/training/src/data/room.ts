/** The test split is for one last look. Nothing is trained, chosen or read on it before that. */
export type Split = "train" | "dev" | "test";

export type Label = "directed" | "other" | "open";

/** One message of a room, as its agent sees it. */
export interface Row {
  /** Milliseconds since the epoch. */
  readonly at: number;
  readonly sender: string;
  readonly text: string;
  readonly self: boolean;
  /** On the agent's lines: whom it was answering, where that is known. */
  readonly to?: readonly string[];
  /** The name of the person whom it replies to. */
  readonly replyTo?: string;
  readonly media?: "image" | "video" | "audio" | "file" | "sticker";
  readonly label?: Label | null;
  /** The marks of days/README.md. Absent where a source has none, so that none is taught. */
  readonly marks?: string;
}

export interface Room {
  readonly agent: string;
  readonly rows: readonly Row[];
}

/** A message of a public transcript, with the audience that its annotation gives it. */
export interface AnnotatedRow extends Pick<Row, "at" | "sender" | "text"> {
  /** Names; empty for the room at large, and absent where unknown. */
  readonly audience?: readonly string[];
  /** It counts in training and in figures: annotated, and not from a channel's own bot. */
  readonly labelled: boolean;
}

/** A third of a source's items, by their place in it. */
export function thirdOf<Item>(items: readonly Item[], split: Split): Item[] {
  return items.filter((_, at) => ["train", "dev", "test"][at % 3] === split);
}

/** For a source that trains nothing: two thirds to develop on, and one for the test. */
export function heldOut<Item>(items: readonly Item[], split: Split): Item[] {
  return split === "train" ? [] : items.filter((_, at) => (at % 3 === 2) === (split === "test"));
}
