import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import * as released from "./fixtures/consumer/exports.ts";
import { exercise } from "./fixtures/consumer/program.ts";
import example from "./fixtures/quiet-hours/index.ts";
import { fixture, readJson } from "./released.ts";

// `tsc` checks the types of these fixtures, and the example's own tests run from its folder.

test("every released value is still exported", () => {
  expect(Object.keys(released)).toHaveLength(34);
  expect(Object.keys(released).filter((name) => released[name] === undefined)).toEqual([]);
});

test("the released example gate makes its manifest", () => {
  expect(example.manifest()).toMatchObject(readJson(fixture("manifests/quiet-hours.json")));
});

test("a program written against the release behaves as it did", async () => {
  // It names its state folder by a relative path.
  const [before, folder] = [process.cwd(), mkdtempSync(join(tmpdir(), "gates-consumer-"))];
  process.chdir(folder);
  onTestFinished(() => {
    process.chdir(before);
    rmSync(folder, { recursive: true });
  });
  expect(await exercise()).toEqual({
    gate: ["adverts", "filter", "enforce", "router"],
    called: "direct_address_self",
    advert: ["skip", "advert", "classifier", "enforce", true, 0.1, 0.5, 1, 100, true],
    explained: "it was an advert",
    questions: 1,
    history: [
      ["Junebug, is it raining?", false],
      ["No.", true],
      ["Now it is.", true],
    ],
    arrived: 4,
    broken: ["speak", "refused", false],
    outages: [["refused", true, 1]],
    noted: "blue (session)",
    modes: [
      { mode: "shadow", setBy: "thread" },
      { mode: "off", setBy: "config" },
    ],
    described: ["telegram:-100", "telegram:-100:topic:7", "true"],
    checks: [{ name: "model", status: "ok", detail: "test/scripted by a script", fix: "None." }],
    lastLog: "warning: telegram:-100:topic:7 2 false",
    routed: ["delegate", true, ['"jammed"'], "native"],
    plugin: ["desk", "Desk", "Hands tickets to a help desk.", ["./skills"]],
  });
});
