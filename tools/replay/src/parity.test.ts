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
const host = vi.hoisted(() => ({}));
vi.mock("openclaw/plugin-sdk/reply-dispatch-runtime", () => ({
  dispatchReplyWithBufferedBlockDispatcher: ({ ctx }) => host.dispatch(ctx),
}));
vi.mock("openclaw/plugin-sdk/channel-outbound", () => ({ sendDurableMessageBatch() {} }));
vi.mock("openclaw/plugin-sdk/agent-harness", () => ({ resolveActiveEmbeddedRunSessionId() {} }));
vi.mock("openclaw/plugin-sdk/webhook-request-guards", () => ({
  runDetachedWebhookWork: (run) => run(),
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
  "thanks",
  "never mind",
  "no idea, sorry",
  "Juno",
  "Juno, be quiet for 10 minutes",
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
  // A last line ends every wait, so that both ways end them at the same time.
  const last = { pauseSeconds: 3600, line: { sender: "Mara", text: "/status" } };
  return [...drawn, last].map(({ pauseSeconds, line }, id) => {
    at += pauseSeconds * 1000;
    return { id: String(id), at, sender: "Juno", ...line };
  });
}

async function throughHost(gate, pluginConfig, lines) {
  Reflect.deleteProperty(globalThis, Symbol.for("openclaw-gates.registry.v2"));
  const cfg = { agents: { entries: { main: { identity: { name: "Juno" } } } } };
  const hooks = new Map();
  let service;
  const decisions = [];
  const info = (line) => line.includes(" decision ") && decisions.push(line.replace(/^[^{]*/u, ""));
  const stateDir = dirname(tempFile(""));
  gatePlugin(gate).register({
    config: cfg,
    pluginConfig,
    logger: { info, warn() {} },
    runtime: { state: { resolveStateDir: () => stateDir }, channel: { reply: {} } },
    session: { workflow: { enqueueNextTurnInjection() {} } },
    on: (name, handler) => hooks.set(name, handler),
    registerCli() {},
    registerCommand() {},
    registerService: (it) => (service = it),
  });

  const hook = {
    cfg,
    dispatcher: { getQueuedCounts() {}, sendFinalReply() {} },
    recordProcessed() {},
    markIdle() {},
  };
  const sessionKey = "agent:main:irc:group:#family";
  host.dispatch = (ctx) => hooks.get("reply_dispatch")({ ctx }, hook);
  vi.useFakeTimers({ toFake: ["Date", "setInterval", "clearInterval"] });
  await service.start();
  /** Lets the gate's timer fire once, at that time. */
  async function moveTo(at) {
    vi.setSystemTime(at - 200);
    vi.advanceTimersByTime(200);
    await vi.dynamicImportSettled();
  }

  for (const { id, at, sender, text } of lines) {
    await moveTo(at);
    if (sender === "Juno") {
      const sent = { to: "channel:#family", content: text, success: true };
      await hooks.get("message_sent")(sent, { channelId: "irc", sessionKey });
      continue;
    }
    const where = {
      Provider: "irc",
      From: "channel:#family",
      SessionKey: sessionKey,
      OriginatingChannel: "irc",
      To: "#family",
    };
    const who = { SenderId: sender, SenderName: sender, SenderIsBot: sender === "Otto" };
    const ctx = { ...where, ...who, MessageSid: id, Timestamp: at, RawBody: text };
    await host.dispatch(ctx);
  }
  await moveTo(Date.now() + 3_600_000);
  await service.stop();
  return decisions
    .map((line) => JSON.parse(line))
    .map(({ messageId, verdict, reason }) => ({ id: messageId, verdict, reason }))
    .sort((a, b) => a.id - b.id);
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

const polite = {
  ...common,
  scorer: { openQuestions: "speak" },
  waitForPeopleSeconds: 90,
  thanks: "skip",
};

test.each([
  {
    gate: triageGate,
    config: polite,
    shows: ["unanswered", "answered_by_person", "closing", "snoozed", "joined"],
  },
  { gate: triageGate, config: { ...common, botName: "Junie" }, shows: ["flood_budget"] },
  {
    gate: participationGate,
    config: { ...common, staticContext, loopBudget: { maxTurns: 1 } },
    shows: ["direct_address_other_coworker"],
  },
])(
  "$gate.id gives a conversation the same verdicts through the host adapter and through replay, with $shows",
  async ({ gate, config, shows }) => {
    const reasons = new Set();
    const property = fc.asyncProperty(conversations, async (drawn) => {
      const lines = timed(drawn);
      const live = await throughHost(gate, config, lines);
      expect(await throughReplay(gate, config, lines)).toEqual(live);
      for (const { reason } of live) reasons.add(reason);
    });
    await fc.assert(property, { seed: 10, numRuns: 60 });
    expect([...reasons]).toEqual(
      expect.arrayContaining(["answers_question", "reaction", ...shows]),
    );
  },
);
