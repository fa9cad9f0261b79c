// The operator's tools, for this repository's packages and scripts. It is not published, and a plugin
// loads it only on first use.
export { createPanel } from "./operator/dashboard/panel.ts";
export { serve as serveDashboard } from "./operator/dashboard/serve.ts";
export { START_ALLOWANCE_MS } from "./operator/doctor/classifier.ts";
export { describeCheck } from "./operator/doctor/doctor.ts";
export { CLASSIFIER_PRICE } from "./operator/prices.ts";
export { createPlayer } from "./operator/replay/player.ts";
export { runReplay } from "./operator/replay/run.ts";
export { createProgress } from "./operator/replay/terminal.ts";
export { type Result, type ToolRequest } from "./operator/request.ts";
export { runInTerminal } from "./operator/terminal.ts";
export { type Tool, type Tools, TOOLS, toolsOf } from "./operator/tools.ts";
export { directClassifier, lookUpProvider } from "./providers/direct.ts";
