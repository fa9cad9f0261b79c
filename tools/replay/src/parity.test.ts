import { dirname } from "node:path";
import { gatePlugin } from "@openclaw-gates/gate-core";
import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import {
  jsonl,
  replay,
  tempFile,
} from "../../../packages/gate-core/src/operator/replay/replay.test-support.ts";
import { participationGate } from "../../../packages/participation-gate/src/gate.ts";
import { triageGate } from "../../../packages/triage-gate/src/gate.ts";

vi.mock("openclaw/plugin-sdk/command-auth-native", () => ({
  resolveCommandAuthorization: () => ({ senderIsOwner: true, ownerList: [] }),
}));
afterEach(() => vi.useRealTimers());

const SAID = [
  "Juno, find us a table",
  "Junie can you move it",
  "Otto, is the build green?",
  "does anyone know when the pool opens?",
  "Theo, did you take the keys?",
  "Juno booked it last time",
  "running late",
  "8",
  "yes please",
  "and on Sunday?",
  "👍",
  "/status",
];
const REPLIES = ["At 7 or 8?", "Done.", "Send me the receipt.", "Still looking."];

const conversations = fc.array(
  fc.record({
    pauseSeconds: fc.constantFrom(1, 4, 20, 45, 200, 3000),
    line: fc.oneof(
      {
        weight: 3,
        arbitrary: fc.record({
          sender: fc.constantFrom("Mara", "Theo", "Ines", "Otto"),
          text: fc.constantFrom(...SAID),
        }),
      },
      { weight: 1, arbitrary: fc.record({ text: fc.constantFrom(...REPLIES) }) },
    ),
  }),
  { minLength: 10, maxLength: 40 },
);

function timed(drawn) {
  let at = Date.UTC(2026, 2, 14, 9);
  return drawn.map(({ pauseSeconds, line }, id) => {
    at += pauseSeconds * 1000;
    return { id: String(id), at, sender: "Juno", ...line };
  });
}

async function throughHost(gate, pluginConfig, lines) {
  Reflect.deleteProperty(globalThis, Symbol.for("openclaw-gates.registry.v1"));
  const cfg = { agents: { entries: { main: { identity: { name: "Juno" } } } } };
  const hooks = new Map();
  const decisions = [];
  const info = (line) => line.includes(" decision ") && decisions.push(line.replace(/^[^{]*/u, ""));
  const stateDir = dirname(tempFile(""));
  gatePlugin(gate).register({
    config: cfg,
    pluginConfig,
    logger: { info, warn() {} },
    runtime: { state: { resolveStateDir: () => stateDir } },
    session: { workflow: { enqueueNextTurnInjection() {} } },
    on: (name, handler) => hooks.set(name, handler),
    registerCli() {},
    registerCommand() {},
    registerService() {},
  });

  const hook = { cfg, dispatcher: { getQueuedCounts() {} }, recordProcessed() {}, markIdle() {} };
  const sessionKey = "agent:main:irc:group:#family";
  const verdicts = [];
  for (const { id, at, sender, text } of lines) {
    vi.setSystemTime(at);
    if (sender === "Juno") {
      const sent = { to: "channel:#family", content: text, success: true };
      await hooks.get("message_sent")(sent, { channelId: "irc", sessionKey });
      continue;
    }
    const where = { Provider: "irc", From: "channel:#family", SessionKey: sessionKey };
    const who = { SenderId: sender, SenderName: sender, SenderIsBot: sender === "Otto" };
    const ctx = { ...where, ...who, MessageSid: id, Timestamp: at, RawBody: text };
    const result = await hooks.get("reply_dispatch")({ ctx }, hook);
    const { reason } = JSON.parse(decisions.at(-1));
    verdicts.push({ id, verdict: result?.handled ? "skip" : "speak", reason });
  }
  return verdicts;
}

async function throughReplay(gate, config, lines) {
  const file = jsonl(...lines.map((line) => ({ ...line, at: new Date(line.at).toISOString() })));
  const flags = ["--json", "--local", "--self", "Juno", "--bot", "Otto"];
  const configFile = tempFile(JSON.stringify(config));
  const { rows } = await replay([...flags, "--config", configFile, file], { gate });
  return rows().map(({ id, verdict, reason }) => ({ id, verdict, reason }));
}

const common = {
  mode: "enforce",
  whenUnsure: "local",
  flood: { maxTurns: 2, windowSeconds: 600 },
  ledger: { enabled: false },
};
const staticContext = {
  self: { id: "main", names: ["Juno", "Junie"] },
  coworkers: [{ id: "otto", names: ["Otto"] }],
};

test.each([
  { gate: triageGate, config: { ...common, botName: "Junie" }, shows: "flood_budget" },
  {
    gate: participationGate,
    config: { ...common, staticContext, loopBudget: { maxTurns: 1 } },
    shows: "direct_address_other_coworker",
  },
])(
  "$gate.id gives a conversation the same verdicts through the host adapter and through replay",
  async ({ gate, config, shows }) => {
    const reasons = new Set();
    const property = fc.asyncProperty(conversations, async (drawn) => {
      const lines = timed(drawn);
      const live = await throughHost(gate, config, lines);
      expect(await throughReplay(gate, config, lines)).toEqual(live);
      for (const { reason } of live) reasons.add(reason);
    });
    await fc.assert(property, { seed: 10, numRuns: 100 });
    expect([...reasons]).toEqual(expect.arrayContaining(["answers_question", "reaction", shows]));
  },
);
