import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createRig, fakeRouter, FIX, GROUP } from "../rig.test-support.ts";
import { routerTool } from "./tool.ts";

const topic = (thread: string) => ({ place: { ...GROUP, thread } });

describe("switching", () => {
  test("a topic's setting stays there, a chat's reaches its topics, and off wins", async () => {
    const rig = createRig({ backendMode: "native" });
    const isOn = async (thread: string) =>
      (await rig.room.say("Mara", FIX, topic(thread))) !== undefined;
    expect(await rig.command("on", topic("12"))).toBe(
      "Router on in this thread. Coding requests now go to the coding agent (router-bridge).",
    );
    expect([await isOn("12"), await isOn("40")]).toEqual([true, false]);
    await rig.command("off", topic("12"));
    expect(await rig.command("on --scope session", topic("12"))).toContain("Here it stays off");
    expect([await isOn("12"), await isOn("40")]).toEqual([false, true]);
  });

  test("on picks the backend that it names, else backendMode, at scopeMode", async () => {
    const rig = createRig({ backendMode: "router-acp", scopeMode: "global" });
    expect(await rig.command("on")).toBe(
      "Router on everywhere. Coding requests now go to the coding agent (router-acp).",
    );
    expect(await rig.command("on router-bridge")).toBe(
      "Router on everywhere. Coding requests now go to the coding agent (router-bridge).",
    );
    expect(await rig.command("on codex")).toContain("I did not understand");
  });

  test("a command from no known chat changes no other chat", async () => {
    const rig = createRig({ backendMode: "native" });
    expect(await rig.command("on", { place: undefined })).toContain("which chat");
    expect(await rig.command("status details")).toContain("Router: off");
  });
});

describe("who may", () => {
  test.each(["on --scope global", "off", "run ls", "cancel", "approve", "deny"])(
    "%s is refused",
    async (args) => {
      const rig = createRig({ allowedSenders: ["telegram:Bot", "irc:Theo"] });
      expect(await rig.room.command("Theo", args)).toBe("Only an owner can do that.");
      expect(await rig.room.command("Bot", args, { isBot: true })).toContain("Only an owner");
      expect(await rig.room.command("Theo", args, { hasOwner: false })).toContain(
        "commands.ownerAllowFrom",
      );
    },
  );

  test("a guest's and a bot's requests stay native, and a listed sender's runs", async () => {
    const rig = createRig({ allowedSenders: ["telegram:Ines", "telegram:Bot"] });
    const from = (id: string) => ({ sender: { id, name: id, isBot: id === "Bot" } });
    expect([await rig.say(FIX, from("Theo")), await rig.say(FIX, from("Bot"))]).toEqual([
      false,
      false,
    ]);
    expect(rig.fake.probes()).toBe(0);
    expect(await rig.say(FIX, from("Ines"))).toBe(true);
  });
});

describe("status", () => {
  test("is short, lists the checks in order, and probes once within the cache time", async () => {
    const rig = createRig();
    const [status, plain] = await Promise.all([rig.command("status details"), rig.command("")]);
    expect(plain).toMatch(/^All is well\. The router is on here/u);
    expect(plain).not.toContain("binary_exists");
    expect(status.split("Details:\n")[1].split("\n").slice(0, 7)).toEqual([
      "Router: on (router-bridge), set by backendMode in the config.",
      "Jobs: 0 here.",
      "Checks for router-bridge:",
      ...["binary_exists", "config_valid", "env_sufficient", "subprocess_health"].map(
        (name) => `✓ ${name}`,
      ),
    ]);
    rig.fake.setHealth("degraded");
    expect(await rig.command("status details")).toBe(status);
    expect(rig.fake.probes()).toBe(1);
    rig.room.wait(31);
    expect(await rig.command("status details")).toContain(
      "? subprocess_health: the router is degraded",
    );
  });

  test.each([
    [{ routerCommand: undefined }, "✗ binary_exists: routerCommand is not set. Fix:"],
    [{ routerCommand: "'/opt/my router" }, "✗ binary_exists: routerCommand cannot be read"],
    [{ routerCommand: "/opt/my router/run" }, "Quote a path that has spaces"],
    [{ routerCommand: "true" }, "✗ subprocess_health: --health printed no status"],
    [{ routerCommand: "false" }, "✗ subprocess_health: --health ended with exit code 1"],
    [{ routerConfigPath: "/no/such.json" }, "✗ config_valid: /no/such.json cannot be read. Fix:"],
    [{ routerConfigPath: import.meta.filename }, "is not a JSON object"],
    [{ workingDirectory: "/no/such" }, "✗ working_directory: /no/such is not a directory. Fix:"],
  ])("names the fault in %j", async (config, words) => {
    expect(await createRig(config).command("status details")).toContain(words);
  });

  test("tells one cause once, in plain words and with its next step", async () => {
    const lines = (await createRig({ routerCommand: undefined }).command("status")).split("\n");
    expect(lines[0]).toMatch(/^Something is wrong\./u);
    expect(lines.filter((line) => /^[- ]/u.test(line))).toEqual([
      "- The coding agent cannot be started: routerCommand is not set.",
      "  Next step: Set routerCommand in the plugin's config.",
    ]);
  });

  test("a quoted command line runs with no shell, and gets the config file", async () => {
    const fake = fakeRouter();
    const [script, routerConfigPath] = [
      join(fake.folder, "my router"),
      join(fake.folder, "c.json"),
    ];
    writeFileSync(
      script,
      `#!/bin/sh\nexec ${fake.command.map((word) => `'${word}'`).join(" ")} "$@"\n`,
    );
    chmodSync(script, 0o700);
    writeFileSync(routerConfigPath, "\ufeff{}\r\n");
    const rig = createRig({ routerCommand: `"${script}" $HOME ;`, routerConfigPath }, { fake });
    await rig.command("run anything");
    expect((await fake.waitForRun("anything")).args).toEqual([
      "$HOME",
      ";",
      "--config",
      routerConfigPath,
    ]);
  });
});

test("the tool switches through the chat's handlers, and can do nothing else", async () => {
  const rig = createRig({ backendMode: "native" });
  const tool = routerTool((args) => rig.command(args));
  const { content } = await tool.execute("1", {
    action: "on",
    scope: "session",
    backend: "router-acp",
  });
  expect(content[0]?.text).toBe(
    "Router on in this chat. Coding requests now go to the coding agent (router-acp).",
  );
  for (const input of [
    { action: "approve" },
    { action: "run ls" },
    { action: "on", scope: "x run" },
  ]) {
    await expect(tool.execute("2", input)).rejects.toThrow();
  }
});
