import { describe, expect, test } from "vitest";
import { inboundContext } from "./context.ts";
import { gatedParts } from "./gating.ts";
import { isShownByHost } from "./message.ts";
import { oddFieldsOf } from "./odd-fields.ts";
import { profileOf } from "./profiles.ts";
import { readerOn } from "./reading.test-support.ts";

describe("Slack", () => {
  const slack = readerOn("slack", {
    self: async () => ({ id: "user:U0JUNO", name: "Juno" }),
    nameOf: (id) => ({ U0THEO: "Theo" })[id],
  });

  test.each([
    ["<@U0INES> (Ines (she/her)) hello (again)", "@Ines (she/her) hello (again)"],
    ["<@U0JUNO> ask <@U0THEO> or <@U0GONE>", "@Juno ask @Theo or @someone"],
    ["<!channel> <!subteam^S1|@ops> in <#C1|kitchen>", "@channel @ops in #kitchen"],
    ["fix <http://main.py|main.py>, mail <mailto:a@b.org|a@b.org>", "fix main.py, mail a@b.org"],
    ["<https://x.org/?a=1&amp;b=2|the bug>", "the bug (https://x.org/?a=1&b=2)"],
    ["a &lt; b &amp;&amp; &amp;lt; &lt;@U0JUNO&gt;", "a < b && &lt; <@U0JUNO>"],
  ])("%s reads as %s", async (rawText, text) => {
    expect((await slack({ rawText })).text).toBe(text);
  });

  test("a line under the agent's own is no reply by itself, but knows its root", async () => {
    const inThread = { MessageThreadId: "1.1", ReplyToId: "1.1", WasMentioned: true };
    const message = await slack({ ...inThread, ImplicitMentionKinds: ["reply_to_bot"] });
    expect(message).toMatchObject({ mention: "implicit", root: { isAgent: true } });
  });

  test("a skipped line in the thread's own history is not shown twice", () => {
    const context = { ThreadHistoryBody: "hi\n[slack message id: 17.25 channel: C1]" };
    expect(isShownByHost(context, { id: "17.25", text: "hi" })).toBe(true);
    expect(isShownByHost(context, { id: "17.26", text: "hi" })).toBe(false);
  });
});

describe("Discord", () => {
  const roles = [
    { id: "11", name: "Juno" },
    { id: "12", name: "parents" },
  ];
  const discord = readerOn("discord", {
    probe: async () => ({ bot: { id: "7", username: "Juno" } }),
    action: async () => ({ details: { roles, member: { roles: ["11"] } } }),
  });
  const refused = { action: () => Promise.reject(new Error("disabled")) };

  test.each([
    ["ask <@&11> about it", false, "tag"],
    ["ask <@&12> about it", false, "none"],
    ["type `<@&11>` there", false, "none"],
    ["@here lunch", true, "name"],
    ["@Theo run `@Juno`", true, "name"],
    ["@here and @Juno", true, "tag"],
    ["@Renamed are you there", true, "tag"],
  ])("%s, flagged %s, is a %s", async (rawText, WasMentioned, mention) => {
    expect((await discord({ rawText, WasMentioned })).mention).toBe(mention);
  });

  test("its markup becomes words", async () => {
    const rawText = "<@&12> <:wave:55> see <https://x.org> in <#3> at <t:0:R>";
    expect((await discord({ rawText })).text).toBe(
      "@parents :wave: see https://x.org in #channel at 1970-01-01T00:00:00.000Z",
    );
  });

  test("a reply to the agent is known after a restart", async () => {
    expect((await discord({ rawText: "8", ReplyToSender: "Juno#4821" })).mention).toBe("reply");
    expect((await discord({ rawText: "8", ReplyToSender: "Otto#4821" })).mention).toBe("none");
  });

  test.each([
    [{ allowFrom: ["*"], guilds: { 9: {} } }, 1],
    [{ allowFrom: ["*", "1001"] }, 0],
    [{ guilds: { 9: { users: ["1001"] } } }, 0],
  ])("the doctor finds in %j that nobody may give commands: %i", async (config, traps) => {
    const probe = async () => ({ bot: { id: "7", username: "Juno" } });
    expect(await profileOf("discord").traps({ config, probe })).toHaveLength(traps);
  });

  test("where the agent's roles cannot be read, only a role's tag is in doubt", async () => {
    expect((await discord({ rawText: "<@&12> hi" }, refused)).missing).toBeDefined();
    expect((await discord({ rawText: "hi" }, refused)).missing).toBeUndefined();
  });
});

describe("Telegram", () => {
  const telegram = readerOn("telegram", { probe: async () => undefined });
  const inTopic = { rawText: "hi", MessageThreadId: 12, ReplyToId: "12" };

  test.each([
    { ReplyToSender: "Mara" },
    { ReplyToSender: "Juno", WasMentioned: true, ImplicitMentionKinds: ["reply_to_bot"] },
  ])("a topic's opening notice is nobody's line: %j", async (opener) => {
    const message = await telegram({ ...inTopic, ...opener });
    expect(message).toMatchObject({ replyTo: undefined, root: undefined });
    expect(message.mention).not.toBe("reply");
  });

  test("posting as the group or as a channel makes nobody a bot", async () => {
    const isBot = async (SenderId) =>
      (await telegram({ SenderId, SenderIsBot: true })).sender.isBot;
    const found = await Promise.all(["1087968824", "136817688", "2001"].map(isBot));
    expect(found).toEqual([false, false, true]);
  });
});

test.each([
  [{}, []],
  [{ ReplyToId: "", SenderName: null }, []],
  [{ WasMentioned: "yes", rawText: 7 }, ["rawText", "WasMentioned"]],
  [{ From: undefined, SenderId: undefined }, ["From", "SenderId"]],
  [{ rawText: "@u17 hi" }, []],
  [{ rawText: "@u17 hi", Provider: "pigeon" }, ["WasMentioned"]],
])("the odd fields of %j are %j", (fields, odd) => {
  const raw = { Provider: "irc", From: "#team", SenderId: "Theo", rawText: "hi", ...fields };
  expect(oddFieldsOf(raw, inboundContext.parse(raw))).toEqual(odd);
});

describe("mention gating that is left on", () => {
  const open = { groups: { "*": { requireMention: false } } };
  const found = (channel) => gatedParts(channel, "groups.<id>.requireMention");

  test("is found for one account, and for one room", () => {
    const groups = { ...open.groups, "-1": { requireMention: true } };
    expect(found({ accounts: { home: { groups }, work: {}, old: { enabled: false } } })).toEqual([
      "accounts.work.groups.<id>.requireMention",
      "accounts.home.groups.-1.requireMention",
    ]);
  });

  test("is not found in an account that inherits an open room, or in a default", () => {
    expect(found({ ...open, accounts: { work: {} } })).toEqual([]);
    const groups = { "*": { requireMention: true }, "-1": { requireMention: false } };
    expect(found({ requireMention: true, groups })).toEqual([]);
  });
});
