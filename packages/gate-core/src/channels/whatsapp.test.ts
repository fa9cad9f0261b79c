import { describe, expect, test } from "vitest";
import { whatsapp } from "./whatsapp.ts";

const [JUNO, THEO, INES] = ["447700900999", "447700900002", "447700900003"];
const [JUNO_LID, THEO_LID, STRANGER_LID] = ["18273645509999", "18273645501002", "18273645501004"];

const socket = {
  user: { id: `${JUNO}:7@s.whatsapp.net`, lid: `${JUNO_LID}:7@lid`, name: "Juno" },
  signalRepository: {
    lidMapping: {
      getPNForLID: async (lid) => (lid === `${THEO_LID}@lid` ? `${THEO}:0@s.whatsapp.net` : null),
    },
  },
};

function read(rawText, context = {}, { config = {}, current = socket } = {}) {
  const raw = {
    ChatType: "group",
    GroupMembers: `+${JUNO}, Theo (+${THEO}), +${INES}, ${STRANGER_LID}@lid`,
    rawText,
    ...context,
  };
  return whatsapp.read(raw, {
    raw,
    config,
    runtimeContext: () => ({ getCurrentSock: () => current }),
    nameOf: (id) => (id === `+${THEO}` ? "Theo" : undefined),
  });
}

describe("a tag", () => {
  test.each([
    ["private id", JUNO_LID, THEO_LID],
    ["phone number", JUNO, THEO],
  ])("by %s becomes a name", async (_kind, juno, theo) => {
    expect(await read(`@${juno}, ask @${theo}`)).toMatchObject({
      tagsAgent: true,
      tags: [{ id: `+${THEO}` }],
      text: "@Juno, ask @Theo",
    });
  });

  test("of somebody else is none of the agent, though its name is there too", async () => {
    const reading = await read(`@${THEO_LID} run \`Juno\``, { WasMentioned: true });
    expect(reading.tagsAgent).toBe(false);
  });

  test("of somebody who has not written yet does not show their number", async () => {
    expect(await read(`@${INES} and @${STRANGER_LID}`)).toMatchObject({
      tags: [{ id: `+${INES}` }, { id: `${STRANGER_LID}@lid` }],
      text: "@someone and @someone",
    });
  });

  test("is not a number that is nobody's, or an address", async () => {
    const text = `order @20261227, mail me@${THEO}.example or see example.org/@${JUNO}`;
    expect(await read(text)).toMatchObject({ tagsAgent: false, tags: [], text });
  });

  test("that nobody can place is the agent's if the host says so", async () => {
    expect((await read("@55555555555 hello", { WasMentioned: true })).tagsAgent).toBe(true);
  });
});

test("a quote is known by its author's private id or number", async () => {
  const quoting = async (ReplyToSender) => (await read("8", { ReplyToSender })).replyTo;
  expect((await quoting(`${JUNO_LID}@lid`)).isAgent).toBe(true);
  expect((await quoting(`+${JUNO}`)).isAgent).toBe(true);
  expect(await quoting(`${THEO_LID}@lid`)).toEqual({
    id: `+${THEO}`,
    name: "Theo",
    isAgent: false,
  });
  expect(await quoting("unknown sender")).toBeUndefined();
});

test("the account's name is the agent's, unless the number is its owner's own", async () => {
  expect((await read("hi")).self).toEqual({ ids: [`+${JUNO}`], names: ["Juno"] });
  for (const config of [{ selfChatMode: true }, { allowFrom: ["+44 7700 900999"] }]) {
    expect((await read("hi", {}, { config })).self).toBeUndefined();
  }
  expect((await read("hi", { SenderIsSelf: true })).self).toBeUndefined();
});

test("while it reconnects, nothing is claimed about a line", async () => {
  await expect(read(`@${JUNO_LID} hi`, {}, { current: null })).rejects.toThrow();
});

describe("the doctor", () => {
  const problems = async (config) => (await whatsapp.traps({ config })).map((it) => it.problem);

  test("says who is heard in groups when nobody chose", async () => {
    expect(await problems({})).toEqual([expect.stringContaining("No phone number")]);
    expect(await problems({ allowFrom: [THEO] })).toEqual([expect.stringContaining("hears only")]);
  });

  test("finds a group that is listed by its name", async () => {
    const config = { groupPolicy: "open", groups: { Family: {} } };
    expect(await problems(config)).toEqual([expect.stringContaining("by its name")]);
  });

  test("finds nothing in sound settings", async () => {
    const config = { groupAllowFrom: [THEO], groups: { "*": {}, "1203630@g.us": {} } };
    expect(await problems(config)).toEqual([]);
  });
});
