// For this repository's replay, benchmarks, training and release scripts. It is not published.
export { type GateRuntime, parseConfig } from "./gate/runtime.ts";
export { describedKeys } from "./host/manifest.ts";
export { silentLog } from "./model/log.ts";
export { createPanel } from "./operator/dashboard/panel.ts";
export { serve as serveDashboard } from "./operator/dashboard/serve.ts";
export { createPlayer } from "./operator/replay/player.ts";
export { runReplay } from "./operator/replay/run.ts";
export { runInTerminal } from "./operator/terminal.ts";
export { TOOLS, type Tool } from "./operator/tools.ts";
export { directClassifier, lookUpProvider } from "./providers/direct.ts";
export { lineOf, ownLineOf, passageAlone, passageOf, withLine } from "./reading/lines.ts";
export { groupMessage } from "./model/message.ts";
export { type Ledger } from "./store/ledger/ledger.ts";
export { ledgerPath } from "./store/ledger/schema.ts";
export { openLedger } from "./store/ledger/writer.ts";
export { isCommandText } from "./text/command-text.ts";
export { sharedReader } from "./reading/shared-reader.ts";
