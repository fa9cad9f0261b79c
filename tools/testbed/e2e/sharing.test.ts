import { expect, test } from "vitest";
import {
  builtPlugin,
  decisionOn,
  decisionsOf,
  mara,
  sharedTestbed,
  theo,
  waitUntil,
} from "../src/index.ts";

const GATE = "triage-gate";
const options = { plugins: [builtPlugin(GATE, { triageModel: "standin/classifier" })] };

test("the next user of the shared gateway gets the same process, and none of its state", async () => {
  const first = await sharedTestbed(options);
  const { pid } = first.gateway;
  const chat = first.telegram.group();
  await decisionOn(first.gateway, GATE, chat.say(theo, "👍"));
  first.telegram.dm(mara).say(mara, "/triage off --scope global");
  await waitUntil("the reply", () => first.telegram.dm(mara).replies()[0]);
  await first.gateway.editConfig({
    plugins: { entries: { [GATE]: { config: { mode: "shadow" } } } },
  });

  const { gateway, telegram } = await sharedTestbed(options);
  expect(gateway.pid).toBe(pid);
  expect(decisionsOf(gateway, GATE)).toEqual([]);
  const decision = await decisionOn(gateway, GATE, telegram.group().say(theo, "👍"));
  expect(decision).toMatchObject({ verdict: "skip", applied: true });
  telegram.dm(mara).say(mara, "/triage status");
  expect((await telegram.dm(mara).nextReply()).text).toContain("checked 1 message in all rooms");
});
