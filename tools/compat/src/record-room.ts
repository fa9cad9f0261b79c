// Writes fixtures/room.json with a release's own code: `node record-room.ts <its built checkout>`.
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pack } from "./packed-folder.ts";
import { BEFORE_SETUP, fixture, ROOM_CONFIG, ROOMS } from "./released.ts";
import { OWNER, runInTerminal, startPlugin } from "./stub-host.ts";

/** All but the gate's folder and the host's config. */
const LEFT_OUT = /^(?!openclaw-gates\/|openclaw\.json$)|-shm$/u;

const [root] = process.argv.slice(2);
if (!root) throw new Error("Name a built checkout of the release.");
const { club } = ROOMS;
const stateDir = realpathSync(mkdtempSync(join(tmpdir(), "gates-record-")));
const options = { root, stateDir, config: ROOM_CONFIG, holds: true };

process.env["OPENCLAW_STATE_DIR"] = stateDir;
writeFileSync(join(stateDir, "openclaw.json"), JSON.stringify(BEFORE_SETUP));
const setup = `triage-gate setup --yes --polite --room telegram:${club.chat} --owner telegram:7`;
await runInTerminal("triage-gate", options, setup.split(" "));

const host = await startPlugin("triage-gate", { ...options, holds: false });
for (const [sender, text] of [
  ["Ines", "Junie, when is the next match?"],
  [OWNER, "hey Junie, who is top of the league?"],
  ["Theo", "Junie, can you book the hall?"],
] as const) {
  await host.say(club, sender, text);
  host.answer(club, "Done.");
  await host.say(club, sender, "thanks Junie");
  host.answer(club, "You are welcome.");
}
await host.say(club, "Theo", "Ines, bring the clocks");
await host.chat(club, "/triage wrong");
await host.stop();

const holding = await startPlugin("triage-gate", options);
await holding.say(club, "Ida", "does anyone know when the hall opens?");
await holding.stop();

const recorded = { at: Date.now(), files: pack(stateDir, LEFT_OUT) };
writeFileSync(fixture("room.json"), `${JSON.stringify(recorded, undefined, 2)}\n`);
rmSync(stateDir, { recursive: true });
