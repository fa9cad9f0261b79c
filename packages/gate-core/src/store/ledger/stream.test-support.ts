// Records decisions and changes a setting until it is killed. Prints what it has been promised.
import { join } from "node:path";
import { silentLog } from "../../model/log.ts";
import { ledgerConfig } from "./config.ts";
import { openLedger } from "./writer.ts";
import { openScopedState } from "../scoped-state.ts";
import { messageAt, SKIP } from "./samples.test-support.ts";

const [stateDir = ""] = process.argv.slice(2);
const ledger = openLedger({
  stateDir,
  config: ledgerConfig.parse({}),
  log: silentLog,
  now: Date.now,
});
const settings = openScopedState(join(stateDir, "settings.json"), silentLog);
let sent = 0;

function send(): void {
  sent += 1;
  const at = Date.now();
  ledger.record(messageAt(at, { id: String(sent) }), SKIP);
  settings.set("count", String(sent), undefined, "global");
  console.log(JSON.stringify({ sent, at }));
}

send();
await ledger.flush?.();
setInterval(send, 5);
