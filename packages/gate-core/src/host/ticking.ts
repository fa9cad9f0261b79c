import type { Waiting } from "../conversation/waiting.ts";
import { busyCheck } from "./unstable/active-runs.ts";

const TICK_MS = 200;

/**
 * Ends a gate's waits as they fall due. Returns the way to stop. A chat cannot be heard while
 * the process is blocked, nor during its turn: Discord and WhatsApp then keep later lines back.
 */
export function keepTicking(waiting: Waiting): () => void {
  let tickedAt = performance.now();
  async function tick(): Promise<void> {
    const isBusy = waiting.isHolding() ? await busyCheck() : undefined;
    const passedMs = performance.now() - tickedAt;
    tickedAt += passedMs;
    const blockedMs = Math.max(0, passedMs - TICK_MS);
    waiting.prolong(({ sessionKey = "" }) => (isBusy?.(sessionKey) ? passedMs : blockedMs));
    await waiting.tick();
  }
  const timer = setInterval(() => void tick(), TICK_MS).unref();
  return () => clearInterval(timer);
}
