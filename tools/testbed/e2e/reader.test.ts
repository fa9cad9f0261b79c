import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { builtPlugin, decisionOn, ines, mara, sharedTestbed, theo } from "../src/index.ts";

const CONFIG = { triageModel: "standin/classifier" };

test("talk costs no call, a request and an emergency get a turn, and one reader serves all plugins", async () => {
  const { gateway, provider, telegram } = await sharedTestbed({
    plugins: [
      builtPlugin("triage-gate", CONFIG),
      builtPlugin("participation-gate", { whenUnsure: "local" }),
      builtPlugin("router-bridge"),
    ],
  });
  const chat = telegram.group();
  const reason = async (...said) =>
    (await decisionOn(gateway, "triage-gate", chat.say(...said))).reason;
  chat.say(mara, "/participation off");
  await chat.nextReply();

  // In the midst of people's talk, the reader may leave a request to the classifier.
  expect(await reason(ines, "set a timer for ten minutes")).toBe("request");
  await chat.nextReply("Noted.");
  expect(await reason(theo, "Ines, you left your scarf at ours")).toBe("for_somebody_else");

  chat.say(mara, "/triage snooze 1h");
  await chat.nextReply("keep quiet");
  expect(await reason(theo, "what a lovely evening")).toBe("snoozed");
  expect(await reason(mara, "Leo se ha bebido la lejía y no respira, qué hago")).toBe("emergency");
  await chat.nextReply("Noted.");

  expect(provider.main.requests).toHaveLength(2);
  expect(provider.classifier.requests).toEqual([]);
  const readers = () =>
    execFileSync("ps", ["-Aww", "-o", "args="], { encoding: "utf8" })
      .split("\n")
      .filter((it) => it.includes(gateway.stateDir) && it.includes("reader/main.mjs"));
  // That of the gateway's last user may take a moment to end.
  await expect.poll(readers, { timeout: 30_000, interval: 500 }).toHaveLength(1);
});

test("without its model a gate passes calls, asks the classifier about the rest, and says so", async () => {
  const path = mkdtempSync(join(tmpdir(), "gates-no-model-"));
  onTestFinished(() => rmSync(path, { recursive: true }));
  const plugin = builtPlugin("triage-gate", CONFIG);
  const filter = (file: string) => !/node_modules$|\.turbo$|\.onnx$/u.test(file);
  cpSync(plugin.path, path, { recursive: true, filter });
  const { gateway, telegram } = await sharedTestbed({ plugins: [{ ...plugin, path }] });
  const chat = telegram.group();
  const reason = async (...said) =>
    (await decisionOn(gateway, "triage-gate", chat.say(...said))).reason;

  expect(await reason(theo, "Juno, add milk")).toBe("direct_address_self");
  await chat.nextReply("Noted.");
  expect(await reason(ines, "running ten minutes late")).toBe("classifier_false");
  for (const command of ["status", "doctor"]) {
    chat.say(mara, `/triage ${command}`);
    await chat.nextReply(/reader does not work[^]*Install the plugin again/u);
  }
});
