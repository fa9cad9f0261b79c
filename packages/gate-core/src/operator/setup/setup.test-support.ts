import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { modeSetting } from "../../model/decision.ts";
import { roomEntryKey, roomOverrides } from "../../channels/room-id.ts";
import { defineGate, gateConfig } from "../../gate/gate.ts";
import { createRuntime } from "../../gate/runtime.ts";
import { offlineServices } from "../../gate/services.ts";
import { type ConfigTree, withChanges } from "../../model/config-change.ts";
import { GateFailure } from "../../model/failure.ts";
import type { Classifier } from "../../providers/classifier.ts";
import { temporaryFolder } from "../../store/folder.test-support.ts";
import type { Choice, ConfigFile, Prompter, SetupHost } from "./host.ts";
import { type Outcome, runSetup } from "./run.ts";

const gate = defineGate({
  id: "sample",
  name: "Sample",
  description: "A gate to set up.",
  command: "sample",
  priority: 1,
  config: gateConfig({
    model: z.string().optional(),
    waitForPeopleSeconds: z.number().optional(),
    thanks: z.string().optional(),
    rooms: z.record(z.string(), z.strictObject({ mode: modeSetting.optional() })).default({}),
  }),
  setup: {
    modelKey: ["model"],
    presets: {
      polite: {
        settings: { waitForPeopleSeconds: 90, thanks: "react" },
        question: "Make the agent polite?",
        effect: "Wait, and react.",
      },
    },
    enforceIn({ rooms, mode }, { place, label }) {
      const isOn = (roomOverrides(rooms, place).mode ?? mode) === "enforce";
      const path = ["rooms", roomEntryKey(rooms, place), "mode"];
      return {
        changes: isOn ? [] : [{ path, value: "enforce", why: `Switch the gate on in ${label}.` }],
      };
    },
  },
  create: (config, services) => ({
    steps: [],
    classifier: services.classifier({ model: config.model, settingName: "model" }),
    modeAt: (place) => roomOverrides(config.rooms, place).mode ?? config.mode,
  }),
});

/** `login/…` needs a grant, `nowhere/…` has no address, and `…/babbler` gives no verdict. */
function classifier(model: string | undefined, host: SetUp): Classifier {
  return {
    route() {
      const isGranted = JSON.stringify(host.config).includes("allowModelOverride");
      const isRefused =
        model?.startsWith("nowhere/") || (model?.startsWith("login/") && !isGranted);
      const code = model?.startsWith("login/") ? "not_authorized" : "unknown_endpoint";
      if (isRefused) return Promise.reject(new GateFailure(code, "it is out of reach", "Mend it."));
      const lastResort = model === undefined ? { advice: "Name one." } : undefined;
      return Promise.resolve({ model: model ?? "acme/large", via: "test", lastResort });
    },
    ask() {
      host.asked.push(model ?? "acme/large");
      const text = model?.endsWith("/babbler") ? "Well…" : "RESPOND";
      return Promise.resolve({ kind: "text", text, usage: { inputTokens: 1, outputTokens: 1 } });
    },
  };
}

/** Takes the answers in order. A choice is given by a part of its label. */
function scripted(answers: unknown[]): Prompter {
  const next = (): unknown => {
    if (answers.length > 0) return answers.shift();
    throw Object.assign(new Error("cancelled"), { name: "WizardCancelledError" });
  };
  function choose<Value>(options: Choice<Value>[], part: unknown): Value {
    const option = options.find(({ label }) => label.includes(String(part)));
    if (!option) throw new Error(`No option is called ${String(part)}.`);
    return option.value;
  }
  return {
    select: ({ options }) => Promise.resolve(choose(options, next())),
    multiselect: ({ options }) =>
      Promise.resolve((next() as unknown[]).map((it) => choose(options, it))),
    text: () => Promise.resolve(String(next())),
    confirm: () => Promise.resolve(next() === true),
  };
}

export interface SetUp {
  config: ConfigTree;
  readonly folder: string;
  /** The models that were asked a question. */
  readonly asked: string[];
  /** With `answers`, at a terminal. Running out of them is Ctrl-C. */
  run(line: string, answers?: unknown[]): Promise<Outcome & { readonly said: string }>;
}

/** A host whose config is in memory, and that knows one group and one person. */
export function hostToSetUp(
  config: ConfigTree,
  file: Partial<ConfigFile> = {},
  hasCustomUi = false,
): SetUp {
  const folder = temporaryFolder();
  const path = join(folder, "openclaw.json");
  writeFileSync(path, "// as the operator wrote it");
  const host = (print: SetupHost["print"], answers?: unknown[]): SetupHost => ({
    gate,
    print,
    hasCustomUi,
    stateDir: folder,
    agents: [{ id: "main", names: ["Juno"] }],
    workspaceOf: () => folder,
    prompter: answers && scripted(answers),
    settings: () =>
      Promise.resolve({
        channels: [],
        hasOwner: true,
        usesRoomEvents: false,
        enabledPlugins: [],
        namesakes: [],
      }),
    readConfig: () =>
      Promise.resolve({
        path,
        written: setUp.config,
        running: setUp.config,
        hasComments: false,
        obstacle: () => undefined,
        write(changes) {
          setUp.config = withChanges(setUp.config, changes);
          return Promise.resolve("live");
        },
        ...file,
      }),
    groups: () =>
      Promise.resolve([{ place: { channel: "telegram", chat: "-1" }, name: "Family\u001b[2J" }]),
    people: () =>
      Promise.resolve([{ channel: "telegram", id: "7", name: "Mara", signs: ["wrote"] }]),
    withGate(own, use) {
      const services = offlineServices({
        now: () => 0,
        classifier: ({ model }) => classifier(model, setUp),
      });
      return use(createRuntime(gate, own, services));
    },
  });
  const setUp: SetUp = {
    config,
    folder,
    asked: [],
    async run(line, answers) {
      const lines: string[] = [];
      const argv = line.split(" ").filter(Boolean);
      const outcome = await runSetup(
        host((more) => lines.push(...more), answers),
        argv,
      );
      return { ...outcome, said: lines.join("\n") };
    },
  };
  return setUp;
}
