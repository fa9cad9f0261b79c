import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { gatewayOf, JUNO, OTTO, score, VERA } from "../team.test-support.ts";
import { startPlatform } from "./platform/server.test-support.ts";
import { rosterFor } from "./roster.ts";

const listing = {
  self: { id: "cw-1", names: ["Juno", "Junie"], roleSummary: "calendar" },
  coworkers: [{ id: "cw-2", names: ["Otto", "Ottokar"] }],
};

afterEach(() => vi.unstubAllEnvs());

async function onPlatform() {
  const platform = await startPlatform(listing, () => room.runtime.services.now());
  onTestFinished(() => platform.stop());
  for (const [name, value] of Object.entries(platform.env)) vi.stubEnv(name, value);
  const room = gatewayOf([JUNO])(JUNO, score(0));
  return { platform, room };
}

test.each([
  ["host", {}, ""],
  ["static", { staticContext: listing }, ""],
  ["platform", { platform: { coworkerId: "cw-1" } }, ""],
  ["platform", {}, "cw-1"],
  ["host", { context: { source: "host" }, staticContext: listing }, "cw-1"],
])("the source is %s for %j with OCT8_COWORKER_ID=%s", (source, config, id) => {
  vi.stubEnv("OCT8_COWORKER_ID", id);
  const { logic } = gatewayOf([JUNO], config)(JUNO).runtime;
  expect(logic.details?.()[0]).toContain(`Roster: ${source}`);
});

test("the platform's names count from the first message, and are loaded once", async () => {
  const { platform, room } = await onPlatform();
  expect(await room.say("Mara", "Junie, book it")).toMatchObject({ reason: "direct_address_self" });
  expect(await room.say("Mara", "Ottokar, fix it")).toMatchObject({ verdict: "skip", calls: 0 });
  expect(platform.requests).toHaveLength(2);
  expect(await room.runtime.logic.checks?.("main")).toMatchObject([
    { status: "ok", detail: "platform: Juno and 1 more" },
    { name: "roles", status: "warn", fix: "Give Otto a roleSummary on the roster." },
    { name: "hand-offs", detail: expect.stringContaining("allowBots") },
    { name: "floor", status: "ok" },
    { name: "description" },
  ]);
});

test("calls need no roster; anything else fails open without one, and says so", async () => {
  const { platform, room } = await onPlatform();
  platform.fault = { status: 503 };
  expect(await room.say("Mara", "Juno, hi")).toMatchObject({ reason: "direct_address_self" });
  expect(await room.say("Mara", "hi", { mention: "tag" })).toMatchObject({ reason: "tagged" });
  expect(platform.requests).toEqual([]);

  for (const text of ["Otto, fix it", "ha"]) {
    const decision = await room.say("Mara", text);
    expect(decision).toMatchObject({ verdict: "speak", reason: "context_unavailable" });
  }
  expect(room.log.filter((line) => line.startsWith("warning"))).toEqual([
    expect.stringContaining("HTTP 503"),
  ]);
  const [check] = (await room.runtime.logic.checks?.("main")) ?? [];
  expect(check).toMatchObject({ status: "fail", fix: expect.stringContaining("coworkerId") });
});

test("a replay has the roster that the config lists", async () => {
  const room = gatewayOf([], { staticContext: listing }, { host: undefined })(JUNO, score(0));
  await room.say("Mara", "does anyone know a plumber?");
  expect(room.questions[0]?.input).toContain("Otto");
});

test("each agent of a gateway finds itself in a roster that they share", () => {
  const agents = [JUNO, OTTO, VERA];
  const ids = (agent: typeof JUNO) =>
    rosterFor(agent, listing, agents).coworkers.map(({ id }) => id);
  expect(agents.map(ids)).toEqual([["cw-2"], ["cw-1"], ["cw-1", "cw-2"]]);
  expect(rosterFor(OTTO, listing, agents).self).toMatchObject({
    id: "otto",
    names: ["Otto", "Ottokar"],
  });
});

test("a self that matches nobody is the first agent that the roster does not name", () => {
  const nameless = { id: "main", names: [] };
  const agents = [OTTO, nameless, VERA];
  expect(rosterFor(nameless, listing, agents).self.names).toContain("Junie");
  expect(rosterFor(VERA, listing, agents).self.names).toEqual(["Vera"]);
});

test('a lone agent is self, though another gateway\'s "main" is listed', () => {
  const agent = { id: "main", names: [] };
  const other = { id: "main", names: ["Otto"] };
  expect(rosterFor(agent, { ...listing, coworkers: [other] }, [agent]).coworkers).toEqual([other]);
});
