import { describe, expect, test } from "vitest";
import { mattermost } from "./mattermost.ts";
import { readerOn } from "./reading.test-support.ts";

const mayRead = { actions: { messages: true } };
const read = readerOn("mattermost", {
  probe: async () => ({ bot: { id: "b1", username: "casa-helper", first_name: "Juno" } }),
});

/** A line that the host has flagged, and the posts behind it. */
function flagged(rawText, typed, { config = mayRead, ...fields } = {}) {
  const messages = Object.entries(typed).map(([id, message]) => ({ id, message }));
  return read(
    { rawText, MessageSid: "p1", WasMentioned: true, ...fields },
    { config, action: async () => ({ details: { messages } }) },
  );
}

describe("where posts may be read", () => {
  test.each([
    ["@Casa-Helper is Juno a goddess?", "is Juno a goddess?", "tag"],
    ["ask @casa-helper.", "ask .", "tag"],
    ["@casa-helper-2 Juno booked it", "@casa-helper-2 Juno booked it", "name"],
    ["ha, always me", "ha, always me", "implicit"],
  ])("%s, which arrives as %s, is a mention of kind %s", async (typed, rawText, mention) => {
    const posts = { p2: "@casa-helper a later post", p1: typed };
    expect((await flagged(rawText, posts)).mention).toBe(mention);
  });

  test("a tag counts in any of the posts that the host has joined", async () => {
    const posts = { p1: "is it raining", p0: "@casa-helper" };
    const message = await flagged("is it raining", posts, { MessageSids: ["p0", "p1"] });
    expect(message.mention).toBe("tag");
  });

  test("a prefix calls the agent", async () => {
    const config = { ...mayRead, chatmode: "onchar" };
    expect((await flagged("!weather", { p1: "!weather" }, { config })).mention).toBe("tag");
  });

  test("a post that is not found is reported", async () => {
    expect((await flagged("Juno booked it", {})).missing).toBeDefined();
  });
});

test("where posts may not be read, none is, and an unexplained flag passes as a tag", async () => {
  expect((await read({ rawText: "ha, always me", WasMentioned: true })).mention).toBe("tag");
});

test("a sender's name has no @", async () => {
  expect((await read({ rawText: "hi", SenderName: "@theo" })).sender.name).toBe("theo");
});

test.each([
  [mayRead, []],
  [{}, [expect.stringContaining("actions.messages")]],
  [{ ...mayRead, chatmode: "onchar" }, [expect.stringContaining('"onmessage"')]],
])("the doctor's fixes for %j", async (config, fixes) => {
  expect((await mattermost.traps({ config })).map(({ fix }) => fix)).toEqual(fixes);
});
