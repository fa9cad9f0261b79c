import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  builtPlugin,
  createFakeRouter,
  decisionOn,
  ines,
  mara,
  sharedTestbed,
  theo,
} from "../src/index.ts";
import { allThree } from "./support/all-three.ts";

const router = createFakeRouter();
afterAll(() => router.remove());

let telegram, provider, gateway, direct;

async function start(plugins) {
  ({ telegram, provider, gateway } = await sharedTestbed({ plugins }));
  direct = telegram.dm(mara);
}

async function ask(text, chat = direct, sender = mara) {
  chat.say(sender, text);
  return (await chat.nextReply()).text;
}

async function decided(gate, chat, sender, text) {
  const decision = await decisionOn(gateway, gate, chat.say(sender, text));
  if (decision.verdict === "speak") await chat.nextReply();
  return decision;
}

const GATES = [
  ["triage", "triage-gate", { triageModel: "standin/classifier", useConfidenceScores: true }, "3"],
  [
    "participation",
    "participation-gate",
    { mode: "enforce", classifier: { model: "standin/classifier" } },
    '{"participationScore":0.3}',
  ],
];

describe.each(GATES)("from the owner's direct chat, /%s", (command, gate, config, lowScore) => {
  const QUESTION = "does anyone know when the pharmacy shuts?";
  let family;
  beforeAll(async () => {
    await start([builtPlugin(gate, config)]);
    provider.classifier.answer(lowScore);
    family = telegram.group({ id: -1001234567800 - command.length, title: "Familie Müller 🏠" });
  });

  test("names a room and its line, and wrong offers the one command that turns it", async () => {
    expect(await decided(gate, family, ines, QUESTION)).toMatchObject({ verdict: "skip" });
    expect(await ask(`/${command} rooms`)).toContain("Familie Müller");
    const why = await ask(`/${command} why familie muller`);
    expect(why).toMatch(/Ines.* wrote .?does anyone know[^]*t\.me\/c\/12345678\d\d\/\d+/u);
    const [number] = /#\d+/u.exec(why);
    expect(await ask(`/${command} why ${number}`)).toContain("pharmacy");
    const marked = await ask(`/${command} wrong ${number}`);
    expect(marked).toMatch(/pharmacy[^]*was tried: with it, this line is passed/u);
    expect(await ask(new RegExp(`/${command} set .*`, "u").exec(marked)[0])).toContain("is now");
    await ask(`/${command} learning reset in Familie Müller`);
    expect(await decided(gate, family, theo, QUESTION)).toMatchObject({
      verdict: "speak",
      reason: "classifier_true",
    });

    await ask(`/${command} unset threshold in Familie Müller`);
    const another = await decided(gate, family, ines, "has anybody seen my keys?");
    expect(another).toMatchObject({ verdict: "skip", reason: "classifier_false" });
    expect(family.replies()).toHaveLength(1);
  });

  test("sets a room's names and mode, and refuses what the config would", async () => {
    const chat = telegram.group({ title: "Club" });
    expect((await decided(gate, chat, theo, "👍")).verdict).toBe("skip");
    await ask(`/${command} set names Robbi, Blechi in Club`);
    await ask(`/${command} set addressed-only on in Club`);
    expect(await decided(gate, chat, theo, QUESTION)).toMatchObject({ verdict: "skip", calls: 0 });
    expect((await decided(gate, chat, ines, "Blechi, add milk")).verdict).toBe("speak");
    expect(await ask(`/${command} set media sometimes in Club`)).toContain("nothing was changed");
    expect(await ask(`/${command} set media skip`)).toContain("Which room?");
    expect(await ask(`/${command} set mode off`, chat, theo)).toBe("Only an owner can do that.");
    expect(await ask(`/${command} why Club`, telegram.dm(theo), theo)).not.toContain("pharmacy");
  });

  test("lists a line that had to be asked again", async () => {
    const chat = telegram.group({ title: "Work" });
    await decided(gate, chat, theo, "anyone know when the next train to Porto is?");
    await decided(gate, chat, theo, "Juno, when is the next train to Porto?");
    expect(await ask(`/${command} misses Work`)).toContain("next train");
  });
});

describe("with all three plugins", () => {
  beforeAll(() => start(allThree(router)));

  test("one forget, and one purge, delete in each of them", async () => {
    const chat = telegram.group({ title: "Team" });
    await decided("triage-gate", chat, theo, "Juno, good morning");
    await decided("triage-gate", chat, ines, "Juno, good evening");
    const confirm = async (text) => ask(/\/triage .* yes.*/u.exec(await ask(text))[0]);

    const forgotten = await confirm("/triage forget Theo");
    for (const gate of ["triage-gate", "participation-gate", "router-bridge"])
      expect(forgotten).toContain(`${gate}: deleted`);
    const why = await ask("/participation why Team");
    expect(why).toContain("good evening");
    expect(why.match(/#\d+/gu)).toHaveLength(1);

    expect(await confirm("/triage purge")).toMatch(/participation-gate: deleted [1-9]/u);
    expect(await ask("/participation why")).toMatch(/^No decisions/u);
  });
});
