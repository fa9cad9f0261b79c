import type { Engine } from "../conversation/engine.ts";

const TICK_MS = 200;

/** Ends the engine's waits as they fall due. Returns the way to stop. */
export function keepTicking(engine: Engine): () => void {
  let tickedAt = performance.now();
  const timer = setInterval(() => {
    // The host can block for seconds as it starts a turn, and timers then run before sockets are read.
    const now = performance.now();
    engine.stalled(now - tickedAt - TICK_MS);
    tickedAt = now;
    void engine.tick();
  }, TICK_MS).unref();
  return () => clearInterval(timer);
}
