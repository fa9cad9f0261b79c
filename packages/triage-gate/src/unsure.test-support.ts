import type { TestRoomOptions } from "@openclaw-gates/gate-core/testing";

const NO_SIGNS = { room: 0, urgent: 0, answers: 0, call: 0, thanks: 0, coding: 0 };

/** A reader that is sure of nothing, so every line that no fact settles goes to the classifier. */
export const UNSURE: TestRoomOptions["services"] = {
  reader: {
    read: () => Promise.resolve({ ...NO_SIGNS, agent: 0.1, person: 0.9 }),
    prepare: () => undefined,
  },
};
