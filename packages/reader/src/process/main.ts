// The reader's process. It answers its parent's requests in order, and ends when the parent does.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Named } from "../names.ts";
import { type Passage, request, type Response } from "../protocol.ts";
import { loadModel, type Model } from "./model.ts";

/** Encoding ahead only saves time, so in a flood the oldest texts are left until they are needed. */
const MAX_AHEAD = 32;

const readings: { id: number; read: Passage }[] = [];
const ahead: { text: string; self: Named }[] = [];
let wake = (): void => undefined;

const answer = (response: Response): void => void process.send?.(response, () => undefined);

async function serve(model: Model): Promise<never> {
  for (;;) {
    const asked = readings.shift();
    const early = asked ? undefined : ahead.shift();
    if (asked) answer({ id: asked.id, reading: await model.read(asked.read) });
    else if (early) await model.encode(early.text, early.self);
    else await new Promise<void>((resolve) => (wake = resolve));
    await nextTurn();
  }
}

process.on("message", (message) => {
  const asked = request.parse(message);
  if ("read" in asked) readings.push(asked);
  else ahead.push(...asked.prepare.map((text) => ({ text, self: asked.self })));
  ahead.splice(0, ahead.length - MAX_AHEAD);
  wake();
});
process.on("disconnect", () => process.exit());
// A terminal or a service manager signals the whole group, and the gateway may still need a reading.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => undefined);

loadModel(process.argv[2] ?? "").then(
  // This error's message might quote the chat.
  (model) => serve(model).catch((error: Error) => answer({ fault: `it failed (${error.name})` })),
  (error: unknown) => answer({ fault: `its model did not load (${String(error).slice(0, 300)})` }),
);
