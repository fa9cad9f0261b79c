/** What the reader's probabilities mean. They were chosen on development data: see docs/figures.md. */
export const THRESHOLDS = {
  /** From this chance that a line is for the agent it passes, and under `skip` it is skipped. */
  pass: 0.95,
  skip: 0.035,
  /** The best guess, where no classifier is asked. */
  guess: 0.4,
  /** From this a line may be for the agent although it tags another, or although another was asked. */
  despiteOthers: 0.6,
  /** From this chance of an emergency, the best guess passes a line whomever it is for. */
  urgentGuess: 0.08,
  /** From these a line may be an emergency, a call, an answer or a question to the room, and is never skipped. */
  mayBe: { urgent: 0.05, call: 0.3, answer: 0.3, room: 0.3 },
  /** From these it is taken to be one, to be only thanks, to answer the agent's question or a held one. */
  sure: { urgent: 0.6, call: 0.65, room: 0.6, thanks: 0.8, answer: 0.9, heldAnswer: 0.8 },
} as const;
