import type { GateLogic, Turn } from "@openclaw-gates/gate-core";
import { asFailure, isSureCall } from "@openclaw-gates/gate-core/internal";
import type { RoomContext } from "../context.ts";

/** Among the stored settings, so that status finds it from the terminal too. */
const LAST_PROBLEM = "voiceNoteProblem";

/** False where the note passes whatever it says, or the operator wants none sent. */
function needsWords(room: RoomContext, turn: Turn): boolean {
  const { message, mode, call, earlier } = turn;
  const isPassed =
    isSureCall(call) || message.isDirect || message.mentionRequired || message.isIncomplete;
  const hadItsSay = turn.isResumed || Object.values(earlier).some(({ applied }) => applied);
  return mode === "enforce" && !isPassed && !hadItsSay && room.policyAt(message.place).transcribe;
}

function lastProblem({ services }: RoomContext): string {
  return services.settings.resolve(LAST_PROBLEM, undefined)?.value ?? "";
}

function noteProblem(room: RoomContext, problem: string): void {
  if (problem === lastProblem(room)) return;
  const { log, settings } = room.services;
  if (problem) log.warn(`could not transcribe a voice note: ${problem}`);
  try {
    settings.set(LAST_PROBLEM, problem, undefined, "global");
  } catch {
    // The log has it, and status reports a settings file that cannot be written.
  }
}

/** Without a transcript the note goes through the steps as it came, and `media` decides. */
export function transcribing(room: RoomContext): NonNullable<GateLogic["transcribe"]> {
  return (turn, transcribe) => {
    if (!needsWords(room, turn)) return undefined;
    return transcribe().then(
      (speech) => {
        noteProblem(room, "");
        return speech;
      },
      (error: unknown) => {
        const { code, message, fix } = asFailure(error);
        turn.note({ untranscribed: code });
        noteProblem(room, `${message}. Fix: ${fix}`);
        return undefined;
      },
    );
  };
}

/** For status. */
export function describeVoiceNotes(room: RoomContext): string[] {
  const problem = lastProblem(room);
  return problem
    ? [`The last voice note was not transcribed, so the media setting decided it: ${problem}`]
    : [];
}
