import type { Check } from "../../gate/gate.ts";
import type { GateRuntime } from "../../gate/runtime.ts";
import { asFailure, inPlainWords } from "../../model/failure.ts";
import { Deadline } from "../../pipeline/deadline.ts";
import { passageAlone } from "../../reading/lines.ts";
import { readPassage } from "../../reading/shared-reader.ts";

const PATIENCE_MS = 10_000;

/** Has a made-up line read. It costs nothing. */
export async function checkReader({ logic, reader, health }: GateRuntime): Promise<Check[]> {
  const isReported = health.outages().some(({ failure }) => failure.code === "reader_unavailable");
  if (!logic.reads || isReported) return [];
  try {
    await new Deadline(PATIENCE_MS, "running").race(readPassage(reader, passageAlone("hello")));
    return [{ name: "reader", status: "ok", detail: "The built-in reader works." }];
  } catch (error) {
    const { message, fix } = asFailure(error);
    const summary = inPlainWords({ code: "reader_unavailable", message });
    return [{ name: "reader", status: "fail", summary, detail: `${message}.`, fix }];
  }
}
