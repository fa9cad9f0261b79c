import type { Check } from "@openclaw-gates/gate-core";
import type { TestRoom } from "@openclaw-gates/gate-core/testing";
import { onTestFinished } from "vitest";
import { gatewayOf, JUNO, OTTO, sayToAll, score, VERA } from "../team.test-support.ts";

export const floorCheck = async ({ runtime }: TestRoom): Promise<Check | undefined> =>
  (await runtime.logic.checks?.("main"))?.find(({ name }) => name === "floor");

export async function answers(rooms: TestRoom[], text: string): Promise<number> {
  const decisions = await sayToAll(rooms, "Mara", text);
  return decisions.filter((decision) => decision?.verdict === "speak").length;
}

/** Juno and Vera on one gateway, and on another Otto, whose id is "main" too. */
export function twoGateways(url: string): TestRoom[] {
  const config = { floor: { url }, scorer: { skipOthers: false } };
  const otto = { ...OTTO, id: "main" };
  const first = gatewayOf([JUNO, VERA], config);
  const rooms = [
    first(JUNO, score(0.8)),
    first(VERA, score(0.8)),
    gatewayOf([otto], config)(otto, score(0.9)),
  ];
  onTestFinished(async () => {
    for (const { runtime } of rooms) await runtime.logic.close?.();
  });
  return rooms;
}
