// Writes fixtures/state with a release's own code: `node record-state.ts <its built checkout>`.
import { cpSync, globSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createFakeRouter } from "@openclaw-gates/testbed";
import { fixture, PLUGINS, readJson, ROOMS, WORKING_DIRECTORY } from "./released.ts";
import { OWNER, runInTerminal, startPlugin, type StubHost } from "./stub-host.ts";

const [root] = process.argv.slice(2);
if (!root) throw new Error("Name a built checkout of the release.");
const { family, topic, work } = ROOMS;
const stateDir = mkdtempSync(join(tmpdir(), "gates-record-"));
const target = fixture("state");
const ledger = { includeText: true };
const writeJson = (path: string, value: unknown): void =>
  writeFileSync(path, `${JSON.stringify(value, undefined, 2)}\n`);

async function talk(host: StubHost, command: string): Promise<void> {
  await host.chat(family, `${command} off --scope global`);
  await host.chat(family, `${command} on --scope session`);
  await host.chat(topic, `${command} shadow`);
  await host.say(family, OWNER, "Juno, is the bakery open?");
  host.answer(family, "Until six.");
  await host.say(family, "Theo", "Mara, did you take the keys?");
  await host.say(family, "Ines", "👍");
  await host.chat(family, `${command} wrong`);
  await host.say(family, "Theo", "Juno, where are the keys?");
  await host.chat(family, `${command} wrong`);
  await host.say(topic, "Ines", "😂");
  await host.say(topic, "Theo", "does anyone know a dentist?");
}

rmSync(target, { recursive: true, force: true });
for (const { id, chat } of PLUGINS.slice(0, 2)) {
  const config = { ledger, whenUnsure: "local" };
  const host = await startPlugin(id, { root, stateDir, config });
  await talk(host, `/${chat}`);
  await host.stop();
}

const fake = createFakeRouter();
const options = {
  root,
  stateDir,
  config: {
    ledger,
    storeJobText: true,
    workingDirectory: WORKING_DIRECTORY,
    routerCommand: fake.command,
    harnesses: { coder: { command: fake.acpCommand } },
  },
};
let router = await startPlugin("router-bridge", options);
await router.chat(family, "/router on router-bridge --scope session");
await router.chat(topic, "/router on router-acp");
await router.say(family, OWNER, "Juno, fix the bug in cart.ts [say Fixed the cart.] [cost 0.25]");
await router.say(family, OWNER, "Juno, refactor the parser in parse.ts [fail broken]");
await router.say(family, OWNER, "Juno, what is for dinner?");
await router.chat(family, "/router wrong");
await router.say(topic, OWNER, "Juno, add a unit test to cart.test.ts [say Added the test.]");
await router.stop();

const readings: Record<string, unknown> = {};
for (const { id, terminal } of PLUGINS) {
  const read = async (name: string): Promise<unknown> =>
    JSON.parse((await runInTerminal(id, { root, stateDir }, [terminal, name, "--json"])).stdout);
  readings[id] = { why: await read("why"), stats: await read("stats") };
}

// Copied while a job runs, as a crash would leave it.
router = await startPlugin("router-bridge", options);
const running = router.chat(work, "/router run migrate the database [wait ever]");
await fake.waitForRun("migrate");
cpSync(stateDir, target, { recursive: true, filter: (path) => !path.endsWith("-shm") });
writeJson(fixture("state-readings.json"), { at: Date.now(), ...readings });
await router.stop();
await running;
fake.remove();
rmSync(stateDir, { recursive: true });

// A record names the boot of the machine that wrote it.
for (const path of globSync(join(target, "*/*/processes/*.json"))) {
  writeJson(path, { ...(readJson(path) as object), epoch: "00000000-0000-4000-8000-000000000000" });
}
