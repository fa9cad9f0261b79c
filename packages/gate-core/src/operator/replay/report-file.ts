import { accessSync, constants, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Gate } from "../../gate/gate.ts";
import { CommandError } from "../../gate/command.ts";
import { messageOf } from "../../model/failure.ts";
import type { Outcome } from "./player.ts";
import type { UnitCosts } from "./summary/spend.ts";

/** A report's decisions are held in memory until it is written. */
const MAX_MESSAGES = 500_000;

export interface ReportFile {
  add(outcome: Outcome, label: string | undefined): void;
  write(costs: UnitCosts): Promise<void>;
}

/** Checks the folder at once, before any time or money is spent. */
export function createReportFile(gate: Gate, path: string, messages: number): ReportFile {
  const onDisk = (action: () => void): void => {
    try {
      action();
    } catch (error) {
      throw new CommandError(
        `${path}: it cannot be written (${messageOf(error)}). Check the folder.`,
      );
    }
  };
  if (messages > MAX_MESSAGES) {
    throw new CommandError(
      `A report holds up to ${MAX_MESSAGES} messages. Replay fewer files at once.`,
    );
  }
  onDisk(() => accessSync(dirname(path), constants.W_OK));
  const decided: (Pick<Outcome, "message" | "decision"> & { label?: string })[] = [];
  return {
    add: ({ message, decision }, label) => void decided.push({ message, decision, label }),
    async write({ mainTurnUsd, classifierCallUsd }) {
      const { renderReplayReport } = await import("../report/replay-report.ts");
      const page = await renderReplayReport(gate, decided, { mainTurnUsd, classifierCallUsd });
      onDisk(() => writeFileSync(path, page, { mode: 0o600 }));
    },
  };
}
