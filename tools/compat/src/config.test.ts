import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import { describe, expect, test } from "vitest";
import { participationGate } from "../../../packages/participation-gate/src/gate.ts";
import { routerGate } from "../../../packages/router-bridge/src/gate.ts";
import { triageGate } from "../../../packages/triage-gate/src/gate.ts";
import { fixture, readJson } from "./released.ts";
import { ROOT } from "./stub-host.ts";

/** Every key of a schema, with what it allows. `*` stands for any entry of a map or a list. */
function keysOf(schema, path = []) {
  const inner = schema.items ?? schema.additionalProperties;
  const children = Object.entries(schema.properties ?? (inner?.type ? { "*": inner } : {}));
  return children.flatMap(([key, child]) => [
    { path: [...path, key], choices: child.enum ?? [] },
    ...keysOf(child, [...path, key]),
  ]);
}

/** The objects that hold the path's last key, each with that key. */
function holdersOf(value, [key, ...rest]) {
  const names = Object.keys(value).filter((name) => key === "*" || name === key);
  return names.flatMap((name) => (rest.length ? holdersOf(value[name], rest) : [[value, name]]));
}

describe.each([triageGate, participationGate, routerGate])("$id", (gate) => {
  const config = readJson(fixture(`configs/${gate.id}.json`));
  const released = readJson(fixture(`manifests/${gate.id}.json`));
  const built = readJson(join(ROOT, "packages", gate.id, "openclaw.plugin.json"));
  const keys = keysOf(released.configSchema);
  const validate = new Ajv2020({ strict: false }).compile(built.configSchema);

  function expectAccepted(candidate) {
    expect(gate.config.parse(candidate)).toMatchObject(candidate);
    validate(candidate);
    expect(validate.errors).toBeNull();
  }

  test("the frozen config has every key of the released manifest", () => {
    expect(keys.length).toBeGreaterThan(30);
    expect(keys.filter(({ path }) => holdersOf(config, path).length === 0)).toEqual([]);
  });

  test("the gate and its manifest accept that config, and keep every value", () => {
    expectAccepted(config);
  });

  test("they accept every released choice of each key", () => {
    for (const { path, choices } of keys) {
      for (const choice of choices) {
        const changed = structuredClone(config);
        for (const [holder, name] of holdersOf(changed, path)) holder[name] = choice;
        expectAccepted(changed);
      }
    }
  });

  test("the manifest keeps the released id, terminal command and tools", () => {
    const namesOf = ({ id, cliCommands, contracts }) => [
      `id ${id}`,
      ...cliCommands.map(({ name }) => `command ${name}`),
      ...(contracts?.tools ?? []).map((name) => `tool ${name}`),
    ];
    expect(namesOf(built)).toEqual(expect.arrayContaining(namesOf(released)));
  });
});
