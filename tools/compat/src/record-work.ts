// Writes fixtures/work.json with a release's own code: `node record-work.ts <its built checkout>`.
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createFakeRouter, initRepository } from "@openclaw-gates/testbed";
import { pack } from "./packed-folder.ts";
import { fixture, ROOMS } from "./released.ts";
import { startPlugin, type StubHost } from "./stub-host.ts";

/** Other fixtures hold the ledger and the processes, and git needs none of the rest. */
const LEFT_OUT = /ledger\.sqlite|\/processes\/|\/hooks\/|\/description$/u;

const [root] = process.argv.slice(2);
if (!root) throw new Error("Name a built checkout of the release.");
const { family, topic, work } = ROOMS;
const folder = realpathSync(mkdtempSync(join(tmpdir(), "gates-record-")));
const fake = createFakeRouter();

function start(name: string, workspace: string): Promise<StubHost> {
  const workingDirectory = join(folder, name);
  initRepository(workingDirectory);
  writeFileSync(join(workingDirectory, ".git/info/exclude"), ".env\n");
  const config = { routerCommand: fake.command, workingDirectory, workspace };
  return startPlugin("router-bridge", { root, stateDir: join(folder, "state"), config });
}

const shared = await start("blog", "shared");
await shared.chat(work, "/router run first [sh echo one > a.txt]");
await shared.chat(work, "/router run second [sh echo two > a.txt]");
await shared.chat(work, "/router run third [sh echo three > c.txt]");
await shared.chat(work, "/router undo");
await shared.stop();

const branched = await start("shop", "worktree");
await branched.chat(family, "/router run fix the zebra [sh echo one > a.txt; echo KEY=1 > .env]");
await branched.chat(family, "/router run feed the zebra [sh echo two > c.txt]");

// Packed while a job runs, as a crash would leave it.
const running = branched.chat(topic, "/router run migrate [sh echo half > b.txt] [wait ever]");
await fake.waitForRun("migrate");
await new Promise((resolve) => setTimeout(resolve, 1000));
writeFileSync(fixture("work.json"), `${JSON.stringify(pack(folder, LEFT_OUT), undefined, 2)}\n`);
await branched.stop();
await running;
fake.remove();
rmSync(folder, { recursive: true });
