import { RecentLines } from "../conversation/recent-lines.ts";
import { CommandError } from "../gate/command.ts";
import type { GateRuntime } from "../gate/runtime.ts";
import { claims, type Decision } from "../model/decision.ts";
import { clip, groupMessage } from "../model/message.ts";
import { chatKey, placeOfRoom } from "../model/place.ts";
import { createRegistry } from "../store/registry.ts";
import { isCommandText } from "../text/command-text.ts";
import { copyOf, hasClassifier, lacksAnswer } from "./trial/copy.ts";
import { selfOf } from "./trial/recall.ts";

const SENDER = { id: "operator", name: "Operator", isBot: false };

interface TypedLine {
  readonly room: string;
  readonly agent: string;
  readonly text: string;
  /** The classifier may be asked. */
  readonly ask?: boolean;
}

export interface TriedLine {
  readonly runtime: GateRuntime;
  readonly decision: Decision;
  /** It would go to the classifier, which was not asked. */
  readonly isUndecided: boolean;
}

/** What each gate in turn would make of an owner's line, after the room's recent ones. It leaves no trace. */
export async function tryLine(
  runtimes: readonly GateRuntime[],
  { room: key, agent, ask = false, ...typed }: TypedLine,
): Promise<TriedLine[]> {
  const text = clip(typed.text).trim();
  if (text === "") throw new CommandError("Type a message to try.");
  const gates = runtimes.toSorted((a, b) => b.gate.priority - a.gate.priority);
  const [first] = gates;
  if (!first) return [];
  const room = { agent, place: placeOfRoom(key) };
  const registry = createRegistry();
  const lines = new RecentLines(registry);
  // Gates write on the lines that they are shown.
  for (const line of first.engine.lines.in(room)) lines.restore(room, { ...line });
  const at = first.services.now();
  const message = groupMessage({
    ...{ ...room, at, text, id: "trial", sender: SENDER, isCommand: isCommandText(text) },
    roomName: first.engine.roomNames.all().get(chatKey(room.place)),
    isDirect: first.engine.isDirect(agent, room.place) ?? false,
  });

  const tried: TriedLine[] = [];
  for (const runtime of gates) {
    const mayAsk = await hasClassifier(runtime, room);
    const copy = copyOf(runtime, {
      ...{ now: () => at, registry, hasClassifier: mayAsk },
      answer: (...about) => (ask ? runtime.logic.classifier?.ask(...about) : undefined),
    });
    copy.services.settings.set("mode", runtime.modeAt(room.place).mode, undefined, "global");
    const event = { message, self: selfOf(runtime, agent), isOwner: () => true };
    const { decision } = await copy.engine.message(event).finally(() => copy.logic.close?.());
    if (!decision) continue;
    const isUndecided = mayAsk && !ask && lacksAnswer(decision);
    tried.push({ runtime, decision, isUndecided });
    if (isUndecided || (decision.applied && claims(decision.verdict))) break;
  }
  return tried;
}
