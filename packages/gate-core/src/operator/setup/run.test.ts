import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { withChanges } from "../../model/config-change.ts";
import { hostToSetUp } from "./setup.test-support.ts";

const model = (id: string, input: number) => ({ id, cost: { input } });
const NEWCOMER = {
  channels: { telegram: { groupPolicy: "open" } },
  models: {
    providers: {
      acme: { models: [model("huge", 9), model("large", 5), model("b", 2), model("a", 1)] },
    },
  },
  plugins: { entries: { sample: { config: { mode: "shadow" } } } },
};
const OWN = "plugins.entries.sample.config";
const EVERYTHING = "--yes --room telegram:-1 --owner telegram:7 --model acme/a --polite";
const SET_UP = {
  ...NEWCOMER,
  channels: {
    telegram: { groupPolicy: "open", groups: { "*": {}, "-1": { requireMention: false } } },
  },
  commands: { ownerAllowFrom: ["telegram:7"] },
  plugins: {
    entries: {
      sample: {
        config: {
          mode: "shadow",
          rooms: { "telegram:-1": { mode: "enforce" } },
          model: "acme/a",
          waitForPeopleSeconds: 90,
          thanks: "react",
        },
      },
    },
  },
};

test("it shows each change, writes, tests the classifier and says what to type", async () => {
  const host = hostToSetUp(NEWCOMER);
  const { code, said } = await host.run(EVERYTHING);
  expect(code).toBe(0);
  expect(host.config).toEqual(SET_UP);
  expect(host.asked).toEqual(["acme/a"]);
  expect(said).toContain('channels.telegram.groups["-1"].requireMention: false');
  expect(said).toMatch(
    /config set .*"-1".*requireMention. true[^]*All set[^]*Juno, what is[^]*\/sample why/u,
  );
  expect(said).not.toContain("\u001b");

  expect((await host.run(EVERYTHING)).said).toContain("There is nothing to change.");
  expect(host.config).toEqual(SET_UP);
});

test("at a terminal, the answers do what the flags do", async () => {
  const host = hostToSetUp(NEWCOMER);
  expect(await host.run("", [["Family"], "Mara", "acme/a", true, true])).toMatchObject({ code: 0 });
  expect(host.config).toEqual(SET_UP);
});

test("--yes alone picks no room, owner or model, and suggests each", async () => {
  const host = hostToSetUp(NEWCOMER);
  const { said } = await host.run("--yes");
  expect(host.config).toEqual(NEWCOMER);
  for (const flag of ["--room telegram:-1", "--owner telegram:7", "--model acme/a"]) {
    expect(said).toContain(`openclaw sample setup ${flag}`);
  }
});

test.each([
  ["with no terminal and no --yes", "--room telegram:-1", undefined, 2, "add --yes"],
  ["with --dry-run", `${EVERYTHING} --dry-run`, undefined, 0, "requireMention: false"],
  ["on a no", "", [["Family"], "Mara", "acme/a", true, false], 0, "Nothing was changed."],
  ["on Ctrl-C", "", [["Family"], "Mara"], 1, "Nothing was changed."],
  ["for a room with no channel", "--yes --room -1", undefined, 2, "telegram:"],
  ["for a channel that is not there", "--yes --room slack:C01", undefined, 2, "telegram:"],
  ["for every room at once", "--yes --room telegram:*", undefined, 2, "no space or *"],
  ["for a group's name", "--yes --room telegram:Family", undefined, 2, "not the id of a group"],
  ["for everybody as owner", "--yes --owner telegram:*", undefined, 2, "no space or *"],
  ["for a user name", "--yes --owner telegram:@mara", undefined, 2, "not a person's id"],
  ["for a model out of reach", `${EVERYTHING} --model nowhere/x`, undefined, 1, "out of reach"],
  ["for a server with no model", "--yes --server 127.0.0.1:1", undefined, 2, "needs a --model"],
  ["for --undo with a room", "--undo --room telegram:-1", undefined, 2, "takes back everything"],
])("nothing is changed or asked %s", async (_, line, answers, code, words) => {
  const host = hostToSetUp(NEWCOMER);
  const outcome = await host.run(line, answers);
  expect(outcome.code).toBe(code);
  expect(outcome.said + outcome.error).toContain(words);
  expect(host.config).toEqual(NEWCOMER);
  expect(host.asked).toEqual([]);
  expect(readdirSync(host.folder)).toEqual(["openclaw.json"]);
});

test("a config with an obstacle is left alone, and the changes are shown to make by hand", async () => {
  const host = hostToSetUp(NEWCOMER, { obstacle: () => "It is read-only." });
  expect(await host.run(EVERYTHING)).toMatchObject({
    code: 1,
    said: expect.stringContaining("requireMention: false"),
    error: "It is read-only.\nNothing was changed.",
  });
  expect(host.config).toEqual(NEWCOMER);
});

test("a file with comments is copied before it loses them", async () => {
  const { said } = await hostToSetUp(NEWCOMER, { hasComments: true }).run(EVERYTHING);
  const [, copy] = /your comments is (.*)/u.exec(said);
  expect(readFileSync(copy, "utf8")).toBe("// as the operator wrote it");
});

test("an owner joins those who are there", async () => {
  const host = hostToSetUp({ ...NEWCOMER, commands: { ownerAllowFrom: ["slack:U1"] } });
  await host.run("--yes --owner Telegram:user:7");
  expect(host.config.commands).toEqual({ ownerAllowFrom: ["slack:U1", "telegram:7"] });
});

test("a model on a login gets the grant that it needs", async () => {
  const host = hostToSetUp(NEWCOMER);
  expect(await host.run("--yes --model login/small")).toMatchObject({ code: 0 });
  expect(host.config).toHaveProperty("plugins.entries.sample.llm", { allowModelOverride: true });
});

test("a classifier that fails its test fails setup", async () => {
  const { code, said } = await hostToSetUp(NEWCOMER).run("--yes --model acme/babbler");
  expect(code).toBe(1);
  expect(said).toMatch(/Not working: [^]*does not work yet/u);
});

test("a local server is asked for its models only once it is picked", async () => {
  const paths: string[] = [];
  const server = createServer(({ url }, response) => {
    paths.push(url);
    const data = paths.length > 1 ? [{ id: "nomic-embed-text" }, { id: "qwen3:4b" }] : null;
    response.end(JSON.stringify({ data }));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  const address = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  const host = hostToSetUp(NEWCOMER);
  const twice = ["LM Studio", address, "LM Studio", `http://${address}/v1/`];
  const { said } = await host.run("", [[], "no owner", ...twice, "", false, true]);
  expect(said).toContain("LM Studio has no model yet");
  expect(paths).toEqual(["/v1/models", "/v1/models"]);
  expect(host.config).toHaveProperty(`${OWN}.model`, "lmstudio/qwen3:4b");
  expect(host.config).toHaveProperty("models.providers.lmstudio.baseUrl", `http://${address}/v1`);
});

describe("--undo", () => {
  const GROUPS = ["channels", "telegram", "groups"];

  async function undoneAfter(path: string[], value: unknown) {
    const host = hostToSetUp(NEWCOMER);
    await host.run(EVERYTHING);
    host.config = withChanges(host.config, [{ path, value }]);
    const { said } = await host.run("--undo --yes");
    return { said, config: host.config };
  }

  test("takes back several runs, once", async () => {
    const host = hostToSetUp(NEWCOMER);
    await host.run(EVERYTHING);
    await host.run("--yes --room telegram:-2 --owner telegram:8 --model acme/b");
    expect(await host.run("--undo")).toMatchObject({ code: 2 });
    expect(await host.run("--undo --yes")).toMatchObject({ code: 0 });
    expect(host.config).toEqual(NEWCOMER);
    expect(await host.run("--undo --yes")).toMatchObject({ code: 3 });
  });

  test("keeps a later edit, and says so", async () => {
    const { said, config } = await undoneAfter([...OWN.split("."), "model"], "acme/b");
    expect(said).toContain(`${OWN}.model has been edited since`);
    expect(config).toHaveProperty(OWN, { mode: "shadow", model: "acme/b" });
  });

  test("keeps * beside a room that was added since", async () => {
    const { config } = await undoneAfter([...GROUPS, "-2"], {});
    expect(config).toHaveProperty(GROUPS, { "*": {}, "-2": {} });
  });

  test("does not empty a list that now admits this room alone", async () => {
    const { config } = await undoneAfter([...GROUPS, "*"], undefined);
    expect(config).toHaveProperty(GROUPS, { "-1": {} });
  });

  test("sets a damaged record aside, and changes nothing", async () => {
    const host = hostToSetUp(SET_UP);
    writeFileSync(join(host.folder, "setup.json"), "{");
    expect((await host.run("--undo --yes")).error).toContain("setup.json.damaged");
    expect(host.config).toEqual(SET_UP);
  });
});

test("the dashboard's buttons are offered with their risk, and stay off unless the operator says so", async () => {
  const turnedOn = { gateway: { controlUi: { experimental: { customPlugins: true } } } };
  const host = hostToSetUp(SET_UP, {}, true);
  await host.run(EVERYTHING);
  const named = EVERYTHING.replace("--yes ", "");
  await host.run(named, [false]);
  expect(host.config).toEqual(SET_UP);
  expect((await host.run(named, [true, true])).said).toContain("every installed plugin run code");
  expect(host.config).toMatchObject(turnedOn);
  await host.run("--undo --yes");
  expect(host.config).toEqual(SET_UP);
  await host.run("--yes --buttons");
  expect(host.config).toMatchObject(turnedOn);
  expect((await hostToSetUp(SET_UP).run("--yes --buttons")).error).toContain("newer OpenClaw");
});
