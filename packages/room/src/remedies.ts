import * as z from "zod";
import type { Decision, GateLogic } from "@openclaw-gates/gate-core";
import { scaled, type Setting, type Situation } from "@openclaw-gates/gate-core/internal";
import { callsIn, spellingIn } from "./learning/calls.ts";
import { nicksOf, resembles } from "./learning/nicknames.ts";
import { roomOverrideSettings, type RoomPolicy } from "./settings.ts";

/** Whether the gate runs, and whether a model gets the room's words, is not for one line to settle. */
const NEVER_ADVISED = ["mode", "classifier", "transcribe"];

/** Every value of each of a room's switches and choices. */
const CHOICES = Object.entries(roomOverrideSettings).flatMap(([key, optional]): Setting[] => {
  const schema: z.ZodType = optional.unwrap();
  const options = schema instanceof z.ZodEnum ? schema.options : [];
  const values = schema instanceof z.ZodBoolean ? [true, false] : options;
  return NEVER_ADVISED.includes(key) ? [] : values.map((value) => ({ key, value: String(value) }));
});

const ENDINGS: readonly Setting[] = [
  { key: "snooze", value: "off", isCommand: true },
  { key: "quietHours", value: "off" },
  { key: "waitForPeopleSeconds", value: "0" },
];

/** The nearest step of the setting's scale that puts the score on the other side. */
function across(key: string, scale: number, { score, verdict }: Decision): Setting[] {
  if (score === undefined) return [];
  const steps = scale === 1 ? 100 : scale;
  const step = Math.floor(score * steps + 1e-9) + (verdict === "skip" ? 0 : 1);
  const value = scaled(step / steps, scale);
  return value > scale || (scale > 1 && value < 1) ? [] : [{ key, value: String(value) }];
}

/**
 * Any word would turn the line once it is a name, so no trial can tell "Junie, …" from "Urgent, …".
 * It must be like the agent's name, or have been greeted or thanked too, and be no member's.
 */
function unknownName({ message, history, self }: Situation, known: readonly string[]): Setting[] {
  const people = history.filter((line) => !line.self);
  const others = [
    ...[message.sender.name, ...people.map(({ name }) => name)],
    ...(self.coworkers ?? []).flatMap(({ names }) => names),
  ];
  const calls = callsIn(message.text);
  const uses = [...calls, ...people.flatMap(({ text }) => callsIn(text))];
  const call = calls.find(({ word }) => {
    const forms = new Set(uses.flatMap((use) => (use.word === word ? use.form : [])));
    const isName = resembles(word, nicksOf(self.names)) || (forms.has("greeted") && forms.size > 1);
    return isName && !resembles(word, nicksOf(others));
  });
  // `set` replaces a list, so the names that the room has stay in it.
  const value = call && [...known, spellingIn(message.text, call.word)].join(", ");
  const fits = value && roomOverrideSettings.names.safeParse(value.split(", ")).success;
  return fits ? [{ key: "names", value }] : [];
}

/** What might turn a line. Only a trial says which does. */
export function settingsToTry(
  line: Situation,
  decision: Decision,
  { policy, threshold }: { policy: RoomPolicy; threshold: GateLogic["threshold"] },
): Setting[] {
  const { verdict, step } = decision;
  const { roomKey, scale = 1 } = threshold ?? {};
  // A bare yes or no is played back as 1 or 0, which no threshold would really have turned.
  const isScored = step === "classifier" && decision.score !== 0 && decision.score !== 1;
  return [
    ...(verdict === "skip" ? unknownName(line, policy.names ?? []) : []),
    ...(roomKey && isScored ? across(roomKey, scale, decision) : []),
    ...(step === "fallback" ? across("localThreshold", 1, decision) : []),
    ...ENDINGS,
    ...CHOICES.filter(({ key, value }) => value !== String(Reflect.get(policy, key))),
  ];
}
