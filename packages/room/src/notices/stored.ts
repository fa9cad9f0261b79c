import { dirname, join } from "node:path";
import * as z from "zod";
import type { Host } from "@openclaw-gates/gate-core";
import {
  type Log,
  readVersionedFile,
  writeVersionedFile,
} from "@openclaw-gates/gate-core/internal";

const address = z.object({ channel: z.string(), to: z.string(), accountId: z.string().optional() });

const noticesFile = z.object({
  version: z.literal(1),
  /** Set by an owner's command. Without it, the config says. */
  isOn: z.boolean().optional(),
  toldAt: z.number().optional(),
  /** The gate that owes a word on its recovery, to whom, and about which use of its classifier. */
  open: z.object({ gate: z.string(), to: address, about: z.string().optional() }).optional(),
});

type Stored = z.output<typeof noticesFile>;

/** One file for all the gates, so that an owner has one notice a day, and one switch. */
const pathOf = ({ stateDir }: Host): string => join(dirname(stateDir), "notices.json");

export function readNotices(host: Host, log: Log): Stored {
  const { value, setAside } = readVersionedFile(pathOf(host), noticesFile);
  if (setAside) log.warn(`${pathOf(host)} was damaged or too new, and is now ${setAside}.`);
  return value ?? { version: 1 };
}

export function changeNotices(host: Host, log: Log, change: Partial<Stored>): void {
  writeVersionedFile(pathOf(host), { ...readNotices(host, log), ...change });
}
