import { cpSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { builtPlugin, decisionOn, mara, sharedTestbed, theo } from "../src/index.ts";
import { answering, participation, PARTICIPATION, triage, TRIAGE } from "./support/all-three.ts";

test("plugins whose cores share nothing still work side by side", async ({ onTestFinished }) => {
  // What a later core would look like at its most different: every shared slot has another name.
  const { path, ...plugin } = builtPlugin(TRIAGE, triage);
  const later = mkdtempSync(join(tmpdir(), "later-core-"));
  onTestFinished(() => rmSync(later, { recursive: true }));
  for (const name of ["dist", "package.json", "openclaw.plugin.json"]) {
    cpSync(join(path, name), join(later, name), { recursive: true });
  }
  const files = globSync(join(later, "dist/*.js"));
  const naming = files.filter((file) => readFileSync(file, "utf8").includes("}.v${"));
  expect(naming).not.toEqual([]);
  for (const file of naming)
    writeFileSync(file, readFileSync(file, "utf8").replaceAll("}.v${", "}.w${"));

  const { telegram, provider, gateway } = await sharedTestbed({
    plugins: [{ ...plugin, path: later }, builtPlugin(PARTICIPATION, participation)],
  });
  const chat = telegram.group();
  provider.classifier.answer(answering(0.9, "SKIP"));
  const question = chat.say(theo, "does anyone know a plumber?");
  expect((await decisionOn(gateway, TRIAGE, question)).verdict).toBe("skip");
  provider.main.answer("7 or 8?");
  chat.say(mara, "Juno, find a table");
  await chat.nextReply();
  const answer = chat.say(mara, "8");
  for (const gate of [PARTICIPATION, TRIAGE]) {
    expect((await decisionOn(gateway, gate, answer)).reason).toBe("answers_question");
  }
  await chat.nextReply();
  expect(provider.main.requests).toHaveLength(2);
  expect(provider.main.requests[0].turn).toContain("know a plumber");
});
