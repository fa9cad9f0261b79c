import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import * as z from "zod";
import { defineGate } from "../gate/gate.ts";
import { addressedStep, answerStep } from "../steps/addressed.ts";
import { gatePlugin } from "./plugin.ts";

// The end-to-end tests hold the host's real behaviour. These hold orders of events that a gateway
// cannot be made to produce.
vi.mock("openclaw/plugin-sdk/command-auth-native", () => ({
  resolveCommandAuthorization: ({ ctx }) => ({
    senderIsOwner: ctx.SenderId === "Mara",
    ownerList: ["Mara"],
  }),
}));

const SESSION = "agent:main:irc:group:#team";
let stateDir;
let judged;
let nextId = 0;
const skipped = new Set();

beforeEach(() => {
  stateDir = mkdtempSync(join(tmpdir(), "gate-plugin-"));
  judged = [];
  skipped.clear();
  Reflect.deleteProperty(globalThis, Symbol.for("openclaw-gates.registry.v2"));
});
afterEach(() => rmSync(stateDir, { recursive: true, force: true }));

const skipper = (id = "skipper", priority = 200) =>
  gatePlugin(
    defineGate({
      id,
      name: id,
      description: "Skips whatever is not addressed.",
      command: id,
      priority,
      config: z.object({ mode: z.enum(["enforce", "shadow"]).optional() }).transform((config) => ({
        ...config,
        ledger: { enabled: false },
      })),
      create: () => ({
        recorded: ({ text }, { verdict, applied }) =>
          applied && verdict === "skip" && skipped.add(text),
        noteFor() {
          const note = [...skipped].join("\n");
          skipped.clear();
          return note || undefined;
        },
        steps: [
          { name: "rule", run: (turn) => void judged.push(turn) },
          addressedStep,
          answerStep,
          { name: "rule", run: () => ({ verdict: "skip", reason: "classifier_false" }) },
        ],
      }),
    }),
  );

function fakeHost({ registrationMode = "full", pluginConfig = {}, agent = {} } = {}) {
  const hooks = [];
  const listeners = new Set();
  const config = { agents: { entries: { main: { identity: { name: "Juno" }, ...agent } } } };
  const host = { commands: [], services: [], notes: [], posted: [], listeners };
  const subscribe = (listener) => (listeners.add(listener), () => listeners.delete(listener));
  const runtime = {
    state: { resolveStateDir: () => stateDir },
    events: { onAgentEvent: subscribe, onSessionTranscriptUpdate: subscribe },
  };
  const api = {
    registrationMode,
    pluginConfig,
    config,
    logger: { info: vi.fn(), warn: vi.fn() },
    get runtime() {
      if (registrationMode === "cli-metadata") throw new Error("no runtime in this mode");
      return runtime;
    },
    on: (name, handler) => hooks.push({ name, handler }),
    registerCli: vi.fn(),
    registerCommand: (command) => host.commands.push(command),
    registerService: (service) => host.services.push(service),
    session: { workflow: { enqueueNextTurnInjection: async (note) => host.notes.push(note.text) } },
  };
  const handlers = (name) => hooks.filter((hook) => hook.name === name).map((it) => it.handler);
  const dispatcher = {
    getQueuedCounts: () => ({}),
    sendFinalReply: (it) => host.posted.push(it.text),
  };
  const hook = {
    cfg: config,
    dispatcher,
    recordProcessed() {},
    markIdle() {},
    onReplyStart: vi.fn(),
  };
  return {
    ...host,
    hook,
    api,
    async say(sender, RawBody, more = {}) {
      const where = { Provider: "irc", From: "channel:#team", SessionKey: SESSION };
      const ctx = { ...where, MessageSid: (nextId += 1), SenderId: sender, RawBody, ...more };
      for (const handler of handlers("reply_dispatch")) {
        if ((await handler({ ctx }, hook))?.handled) return "claimed";
      }
      return "passed";
    },
    sent(content, success = true) {
      const event = { to: "channel:#team", content, success, sessionKey: SESSION };
      for (const handler of handlers("message_sent")) handler(event, { channelId: "irc" });
    },
    runEnded(text) {
      const data = { phase: "end", terminalReply: { disposition: "visible", text } };
      for (const listener of listeners)
        listener({ stream: "lifecycle", sessionKey: SESSION, data });
    },
  };
}

async function started(options) {
  const host = fakeHost(options);
  skipper().register(host.api);
  await host.services[0].start();
  return host;
}

const texts = (turn) => turn.history.map((line) => line.text);

test.each([[["sent"]], [["runEnded"]], [["runEnded", "sent"]]])(
  "a question reported by %j is in the history once, and its answer passes",
  async (reports) => {
    const host = await started();
    await host.say("Mara", "Juno, find a table");
    for (const report of reports) host[report]("7 or 8?");
    expect(await host.say("Mara", "8")).toBe("passed");
    expect(texts(judged.at(-1))).toEqual(["Juno, find a table", "7 or 8?"]);
    expect(await host.say("Theo", "lol")).toBe("claimed");
  },
);

test("a skip posts nothing, and starts no typing", async () => {
  const host = await started();
  expect(await host.say("Theo", "Ines, got the keys")).toBe("claimed");
  expect(host.posted).toEqual([]);
  expect(host.hook.onReplyStart).not.toHaveBeenCalled();
});

test("a direct chat is not remembered", async () => {
  const host = await started();
  await host.say("Mara", "my secret", { ChatType: "direct" });
  host.sent("Kept.");
  await host.say("Theo", "chatter");
  expect(texts(judged.at(-1))).toEqual([]);
});

test("a reply that was never delivered is not remembered", async () => {
  const host = await started();
  await host.say("Mara", "Juno, find a table");
  host.runEnded("7 or 8?");
  host.sent("7 or 8?", false);
  await host.say("Theo", "lol");
  expect(texts(judged.at(-1))).toEqual(["Juno, find a table"]);
});

test("however often it registers, a message is judged and recorded once", async () => {
  const first = fakeHost();
  skipper().register(first.api);
  skipper().register(first.api);
  expect(await first.say("Mara", "Juno, one")).toBe("passed");
  expect(judged).toHaveLength(1);
  const place = { channel: "irc", from: "channel:#other", senderId: "Mara", config: {} };
  await first.commands[0].handler({ ...place, args: "off" });

  const newest = fakeHost();
  skipper().register(newest.api);
  skipper().register(fakeHost({ registrationMode: "cli-metadata" }).api);
  expect(await newest.say("Theo", "two")).toBe("claimed");
  expect(judged).toHaveLength(2);
  expect(texts(judged[1])).toEqual(["Juno, one"]);
  expect(await newest.say("Theo", "three", { From: "channel:#other" })).toBe("passed");
});

test("a note is offered again while the host has not yet stored a new session", async () => {
  const host = await started();
  vi.spyOn(host.api.session.workflow, "enqueueNextTurnInjection").mockResolvedValueOnce({
    enqueued: false,
  });
  await host.say("Theo", "Luigi's at 7");
  await host.say("Mara", "Juno, book that");
  await vi.waitFor(() => expect(host.notes).toEqual([expect.stringContaining("Luigi's")]));
});

test("an earlier gate in shadow leaves the catching up to the last one", async () => {
  const [shadow, last] = [fakeHost({ pluginConfig: { mode: "shadow" } }), await started()];
  skipper("early", 300).register(shadow.api);
  await shadow.services[0].start();
  await last.say("Theo", "Luigi's at 7");
  expect(await shadow.say("Ines", "yum")).toBe("passed");
  expect(shadow.notes).toEqual([]);
});

test("the agent's names come from its handle and its mention patterns", async () => {
  const mentionPatterns = ["\\b@?(junie|小兰)\\b", "ju+no+bot", "(broken"];
  const host = await started({ agent: { groupChat: { mentionPatterns } } });
  expect(await host.say("Theo", "junie, lights on")).toBe("passed");
  expect(await host.say("Theo", "小兰帮我订位")).toBe("passed");
  expect(await host.say("Theo", "casa_bot: hello", { BotUsername: "casa_bot" })).toBe("passed");
  const matched = { WasMentioned: true, MentionSource: "mention_pattern" };
  expect(await host.say("Theo", "juuunobot, lights on", matched)).toBe("passed");
  expect(await host.say("Theo", "that one belongs to juuunobot", matched)).toBe("claimed");
});

test("the gate's own command works behind a tag, for an owner only", async () => {
  const host = await started();
  const tagged = { WasMentioned: true, CommandAuthorized: true };
  await host.say("Theo", "@Juno /skipper off", tagged);
  expect(await host.say("Theo", "chatter")).toBe("claimed");
  await host.say("Mara", "@Juno /skipper off", tagged);
  expect(host.posted).toEqual([
    "Only an owner can do that.",
    expect.stringContaining(" is now off in this chat."),
  ]);
  expect(await host.say("Theo", "chatter")).toBe("passed");
});

test("a heartbeat is not judged, and a stopped gate neither claims nor listens", async () => {
  const host = await started();
  expect(await host.say("cron", "check mail", { InternalTurnSource: "heartbeat" })).toBe("passed");
  await host.services[0].stop();
  expect(await host.say("Theo", "chatter")).toBe("passed");
  expect(judged).toEqual([]);
  expect(host.listeners.size).toBe(0);
});

test("a copy that the host never starts uses the running gate, as older hosts need", async () => {
  await started({ pluginConfig: { mode: "shadow" } });
  const copy = fakeHost({ pluginConfig: { mode: "enforce" } });
  skipper().register(copy.api);
  expect(await copy.say("Theo", "lol")).toBe("passed");
  expect(judged).toMatchObject([{ mode: "shadow" }]);
});

test("a bad config is refused at registration, with the key", () => {
  const { api } = fakeHost({ pluginConfig: { mode: "loud" } });
  expect(() => skipper().register(api)).toThrow(/skipper is not valid[^]*mode/u);
});

test("a line that the host garbled passes, and the log names the field once", async () => {
  const host = fakeHost();
  skipper().register(host.api);
  expect(await host.say("Theo", "chatter")).toBe("claimed");
  for (const text of ["one", "two"]) {
    expect(await host.say("Theo", text, { WasMentioned: "maybe" })).toBe("passed");
  }
  const warnings = host.api.logger.warn.mock.calls.flat();
  expect(warnings.filter((line) => line.includes("WasMentioned"))).toHaveLength(1);
});
