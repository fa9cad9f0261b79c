// The operator's tools, for this repository's packages and scripts. It is not published, and a plugin
// loads it only on first use.
export { commandFor } from "./operator/commands.ts";
export { change, choice } from "./operator/dashboard/controls.ts";
export { decisionEntry, facts } from "./operator/dashboard/entry.ts";
export { carryOut, contentOf } from "./operator/dashboard/page.ts";
export { createPanel } from "./operator/dashboard/panel.ts";
export { serve as serveDashboard } from "./operator/dashboard/serve.ts";
export {
  type OwnFigures,
  type View,
  type ViewRequest,
  type Views,
} from "./operator/dashboard/view.ts";
export {
  DECISION_COLUMNS,
  outcomeWords,
  scaleOf,
  storedDecision,
  type StoredDecision,
} from "./operator/decisions.ts";
export { START_ALLOWANCE_MS } from "./operator/doctor/classifier.ts";
export { describeCheck } from "./operator/doctor/doctor.ts";
export { sum } from "./operator/figures.ts";
export { CLASSIFIER_PRICE } from "./operator/prices.ts";
export { createPlayer } from "./operator/replay/player.ts";
export { runReplay } from "./operator/replay/run.ts";
export { createTeamPlayer, type TeamOutcome } from "./operator/replay/team-player.ts";
export { createProgress } from "./operator/replay/terminal.ts";
export { type Html, safe, section } from "./operator/report/html.ts";
export { type Result, type ToolRequest } from "./operator/request.ts";
export { typedValue } from "./operator/set.ts";
export { runInTerminal } from "./operator/terminal.ts";
export { type Tool, TOOLS, type Tools, toolsOf } from "./operator/tools.ts";
export { tryLine } from "./operator/try-line.ts";
export { directClassifier, lookUpProvider } from "./providers/direct.ts";
