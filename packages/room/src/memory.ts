import { chatKey, type GateLogic, type Place } from "@openclaw-gates/gate-core";
import { messageOf } from "@openclaw-gates/gate-core/internal";
import type { RoomContext } from "./context.ts";
import type { Learning } from "./learning/learning.ts";
import { lessonsOnDisk } from "./learning/lesson-store.ts";
import { sharedRoomGates } from "./other-gates.ts";
import { SkippedLines } from "./skipped/skipped-lines.ts";
import { eraseStoredLines, storeSkipped } from "./skipped/stored.ts";
import { Following } from "./waiting/following.ts";
import { HeldMessages } from "./waiting/held-messages.ts";
import { RoomWaiting, type WaitingOptions } from "./waiting/waiting.ts";

type Hooks = Required<Pick<GateLogic, "recorded" | "noteFor" | "reset" | "moved" | "erase">>;

/** What a room gate keeps of a chat, and what it does with that at each event of the gateway. */
export interface Memory {
  readonly waiting: RoomWaiting;
  readonly following: Following;
  readonly hooks: Hooks & { readonly start: () => void; readonly close: () => void };
}

export function createMemory(
  room: RoomContext,
  learning: Learning,
  options: WaitingOptions & { isEnforcedAt(place: Place): boolean },
): Memory {
  const { services, config, gate } = room;
  const { registry, log, host } = services;
  const onFault = (error: unknown): void =>
    log.warn(
      `could not keep waiting lines on the disk: ${messageOf(error)}. Fix: make ${host?.stateDir} writable, and check its disk.`,
    );
  const skipped = new SkippedLines(registry);
  const messages = new HeldMessages(registry, onFault);
  const following = new Following(room, messages, skipped);
  const waiting = new RoomWaiting({ room, messages, following, skipped }, options);
  const peer = {
    waitMsAt: (place: Place) =>
      options.isEnforcedAt(place) ? room.policyAt(place).waitForPeopleSeconds * 1000 : 0,
    unlearn: (key?: string) => learning.erase(key),
  };
  let stopStoring: (() => void) | undefined;

  const hooks: Memory["hooks"] = {
    start() {
      sharedRoomGates(registry).set(gate.id, peer);
      if (!host) return;
      try {
        waiting.restore();
        const { stateDir } = host;
        const isAllowed = config.ledger.includeText;
        stopStoring = storeSkipped(skipped, {
          stateDir,
          isAllowed,
          log,
          onFault,
          now: services.now(),
        });
      } catch (error) {
        onFault(error);
      }
    },
    close() {
      const gates = sharedRoomGates(registry);
      if (gates.get(gate.id) === peer) gates.delete(gate.id);
      waiting.close();
      stopStoring?.();
    },
    recorded(message, { applied, verdict, reason }) {
      if (applied && verdict === "skip" && reason !== "reset") skipped.keep(message);
    },
    noteFor(message, passing) {
      if (passing.isCall) following.called(message, true);
      following.turnStarts(message);
      return skipped.take(message, passing);
    },
    reset(by) {
      following.reset(by);
      skipped.reset(by);
    },
    moved(from, to) {
      if (!host) return;
      const store = lessonsOnDisk(host.stateDir, config.ledger.includeText, log);
      const learnt = store.all().filter(({ chat }) => chat === chatKey(from));
      for (const lessons of learnt) store.set({ ...lessons, chat: chatKey(to) });
      store.erase(chatKey(from));
    },
    erase(erasure) {
      messages.erase(erasure, host?.stateDir);
      if (host) eraseStoredLines(host.stateDir, erasure, log);
      if (!erasure.person) learning.erase(erasure.chat);
      return 0;
    },
  };
  return { waiting, following, hooks };
}
