// What a room gate of 755cfee left of one group. a89a8eb had none of these files.
import { globSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { unpack } from "./packed-folder.ts";
import { BEFORE_SETUP, fixture, readJson, ROOM_CONFIG, ROOMS } from "./released.ts";
import { withPlugin } from "./state.test-support.ts";
import { OWNER, runInTerminal } from "./stub-host.ts";

const ID = "triage-gate";
const { club } = ROOMS;

function releasedRoom() {
  const { at, files } = readJson(fixture("room.json"));
  const stateDir = realpathSync(mkdtempSync(join(tmpdir(), "gates-compat-")));
  unpack(files, stateDir);
  vi.useFakeTimers({ now: at + 5000, toFake: ["Date"], shouldAdvanceTime: true });
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllEnvs();
    const damaged = globSync("**/*damaged*", { cwd: stateDir });
    rmSync(stateDir, { recursive: true });
    expect(damaged).toEqual([]);
  });
  const options = { stateDir, config: ROOM_CONFIG, holds: true };
  const run = async (line) => (await runInTerminal(ID, options, [ID, ...line.split(" ")])).stdout;
  return { options, run };
}

test("the group's name, its nickname and its mark are known", async () => {
  const { run } = releasedRoom();
  expect(await run("rooms")).toContain(club.name);
  expect(JSON.parse(await run("learning --json"))).toMatchObject({
    learnt: [{ nicknames: ["Junie"], missed: 1 }],
  });
});

test("the stored salt still finds a person's decisions", async () => {
  const { erased } = JSON.parse(await releasedRoom().run("forget telegram:Theo --yes --json"));
  expect(erased).toEqual({ [ID]: { decisions: 3, jobs: 0, unattributed: 0 } });
});

test("a held question still waits, and a skipped line reaches the next turn", () =>
  withPlugin(ID, releasedRoom().options, async (host) => {
    expect(await host.chat(club, "/triage why")).toContain("people can answer first: 1 message");
    expect(await host.say(club, "Ida", "Juno?")).toBe(false);
    expect(host.notes.join()).toMatch(/bring the clocks[^]*Answer it[^]*when the hall opens/u);
    expect(await host.say(club, OWNER, "Junie, lights off")).toBe(false);
    expect(await host.chat(club, "/triage why 1")).toContain("nickname");
  }));

test("what setup changed can be undone", async () => {
  const { options, run } = releasedRoom();
  const path = join(options.stateDir, "openclaw.json");
  vi.stubEnv("OPENCLAW_STATE_DIR", options.stateDir);
  vi.stubEnv("OPENCLAW_CONFIG_PATH", path);
  expect(readJson(path)).toHaveProperty("commands.ownerAllowFrom", ["telegram:7"]);
  await run("setup --undo --yes");
  const { channels, commands } = readJson(path);
  expect({ channels, commands }).toEqual(BEFORE_SETUP);
});
