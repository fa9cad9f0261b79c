import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createRig, fakeRouter, FIX, type Rig } from "../../rig.test-support.ts";

function withModes(modes: string, permissionPolicy: string, mode?: string): Rig {
  const fake = fakeRouter();
  const harnesses = { coder: { command: [...fake.acpCommand, `--modes=${modes}`], mode } };
  const config = { harnesses, permissionPolicy, fallbackToNativeOnError: false };
  return createRig({ backendMode: "router-acp", ...config }, { fake });
}

test.each([
  ["auto,default,plan", "default"],
  ["agent,read-only,agent-full-access", "read-only"],
])("an agent with the modes %s is switched to %s", async (modes, asking) => {
  const rig = withModes(modes, "approve-reads");
  await rig.finish(FIX);
  expect(rig.fake.modes()).toEqual([asking]);
});

describe.each(["ask", "deny-all"])("under %s", (policy) => {
  test.each([
    ["default,bypassPermissions", "bypassPermissions", "Remove harnesses.coder.mode"],
    ["yolo", undefined, "Set harnesses.coder.mode"],
  ])("a mode that never asks starts no job (%s)", async (modes, mode, fix) => {
    const rig = withModes(modes, policy, mode);
    expect(await rig.finish(FIX)).toMatch(new RegExp(`not started.*without asking.*Fix: ${fix}`));
    expect(await rig.command("status details")).toMatch(
      new RegExp(`✗ subprocess_health.*Fix: ${fix}`),
    );
    expect(rig.fake.prompts()).toEqual([]);
  });

  test("an unknown agent that acts unasked is stopped, and gets no further job", async () => {
    const rig = withModes("build", policy);
    expect(await rig.finish(`${FIX} [unasked b.ts] [pause 60000]`)).toMatch(
      /failed.*acted without asking.*Fix: Make it ask/,
    );
    expect(rig.fake.survivors()).toEqual([]);
    expect(await rig.finish(FIX)).toMatch(/not started.*acted without asking/);
  });
});

test("a mode that the operator names holds under the default policy", async () => {
  const rig = withModes("default,acceptEdits", "approve-reads", "acceptEdits");
  expect(await rig.finish(`${FIX} [unasked b.ts]`)).toContain("done");
  expect(rig.fake.modes()).toEqual(["acceptEdits"]);
});

describe("opencode", () => {
  /** The scripted agent under opencode's name, with the rules that its config comes to. */
  function opencode(permissionPolicy: string, ...rules: string[]): Rig {
    const fake = fakeRouter();
    const permission = ["* * allow", ...rules].map((rule) => {
      const [permission, pattern, action] = rule.split(" ");
      return { permission, pattern, action };
    });
    const program = join(fake.folder, "opencode");
    const script = `#!/bin/sh
      if [ "$*" = "debug agent build" ]; then echo '${JSON.stringify({ permission })}'; exit; fi
      exec '${fake.acpCommand.join("' '")}'`;
    writeFileSync(program, script, { mode: 0o755 });
    const harnesses = { opencode: { command: [program, "acp"] } };
    const config = { harnesses, permissionPolicy, fallbackToNativeOnError: false };
    return createRig({ backendMode: "router-acp", ...config }, { fake });
  }

  test("runs under a strict policy if its own config makes it ask", async () => {
    const rig = opencode("deny-all", "edit * ask", "bash * ask", "bash git* allow");
    expect(await rig.finish(`${FIX} [edit b.ts]`)).toContain("edit refused");
  });

  test("starts no job there otherwise, and the missing setting is named", async () => {
    const rig = opencode("ask", "edit * ask", "bash rm* ask");
    expect(await rig.finish(FIX)).toMatch(/not started.*Add "permission": \{"bash":"ask"\}/);
    expect(rig.fake.prompts()).toEqual([]);
  });

  test("is made to ask under the default policy, without lifting what it denies", async () => {
    const rig = opencode("approve-reads", "bash * deny");
    expect(await rig.finish(`${FIX} [sh echo $OPENCODE_PERMISSION]`)).toContain('{"edit":"ask"}');
  });
});
