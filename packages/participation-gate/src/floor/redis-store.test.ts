import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import type { TestRoom } from "@openclaw-gates/gate-core/testing";
import { expect, onTestFinished, test } from "vitest";
import { answers, floorCheck, twoGateways } from "./gateways.test-support.ts";

test("a server that never answers fails open, and its password is not shown", async () => {
  const server = createServer((socket) => socket.resume().on("error", () => undefined));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const rooms = twoGateways(`redis://:hunter2@127.0.0.1:${(server.address() as AddressInfo).port}`);
  expect(await answers(rooms, "anyone?")).toBe(2);
  const check = await floorCheck(rooms[0] as TestRoom);
  expect(check).toMatchObject({ status: "fail", fix: expect.stringContaining("floor.url") });
  const shown = rooms.map(({ log, runtime }) => [log, runtime.logic.details?.()]);
  expect(JSON.stringify([check, shown])).not.toContain("hunter2");
});

test.each(["localhost:6379", "http://localhost", "redis://user:12/34@localhost"])(
  "floor.url %s is refused, with the form to use",
  (url) => expect(() => twoGateways(url)).toThrow("percent-encode the password"),
);
