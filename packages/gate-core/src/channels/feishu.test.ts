import { describe, expect, test } from "vitest";
import { feishu } from "./feishu.ts";
import { placeOf } from "./place.ts";
import { readerOn } from "./reading.test-support.ts";

const probe = async () => ({ botOpenId: "ou_juno", botName: "Juno" });
const read = readerOn("feishu", {
  probe,
  config: { appId: "cli_juno" },
  nameOf: (id) => ({ ou_theo: "Theo" })[id],
});

test("a group is one room whoever writes, and a direct chat is its sender's", () => {
  const chatOf = (address, to) => placeOf({ channel: "feishu", address, to }).chat;
  expect(chatOf("feishu:ou_theo", "chat:oc_1")).toBe("oc_1");
  expect(chatOf("chat:oc_1")).toBe("oc_1");
  expect(chatOf("feishu:ou_theo", "user:ou_theo")).toBe("ou_theo");
});

test("tags become names", async () => {
  const rawText = '@_all <at user_id="ou_theo">Theo &lt;3</at> drives';
  expect(await read({ rawText })).toMatchObject({
    text: "@all @Theo <3 drives",
    tagged: ["ou_theo"],
    mention: "none",
  });
});

test.each([
  { rawText: "is Juno a goddess?", WasMentioned: true },
  { rawText: '<at user_id="ou_juno">Juno</at> hi', WasMentioned: false },
])("%j tags the agent", async (line) => {
  expect(await read(line)).toMatchObject({ mention: "tag", tagged: [] });
});

describe("a line with a parent", () => {
  const under = (message, fields) =>
    read(
      { rawText: "8", ReplyToId: "om_1", RootMessageId: "om_1", ...fields },
      { action: async () => ({ details: { message: { content: "swim?", ...message } } }) },
    );

  test("replies to the agent only if the parent is from the agent's own app", async () => {
    expect((await under({ senderId: "cli_juno" })).mention).toBe("reply");
    expect((await under({ senderId: "cli_otto" })).mention).toBe("none");
  });

  test("names the person whom it quotes", async () => {
    expect((await under({ senderId: "ou_theo" })).replyTo).toEqual({ id: "ou_theo", name: "Theo" });
  });

  test("is no reply to the person who opened its topic", async () => {
    const root = { senderId: "ou_theo", threadId: "omt_1" };
    expect((await under(root)).replyTo).toBeUndefined();
    expect(await under(root, { MessageThreadId: "om_1" })).toMatchObject({
      replyTo: undefined,
      root: { name: "Theo", text: "swim?" },
    });
  });

  test("passes under the agent's line where topics share the room's session", async () => {
    expect((await under({ senderId: "cli_juno", threadId: "omt_1" })).mention).toBe("reply");
  });

  test("is reported if Feishu refuses to show the parent", async () => {
    const action = () => Promise.reject(new Error("no permission"));
    expect((await read({ rawText: "8", ReplyToId: "om_1" }, { action })).missing).toBeDefined();
  });
});

test("the doctor warns only if Feishu does not name the bot", async () => {
  expect(await feishu.traps({ probe })).toEqual([]);
  expect(await feishu.traps({ probe: async () => ({ ok: false }) })).toHaveLength(1);
});
