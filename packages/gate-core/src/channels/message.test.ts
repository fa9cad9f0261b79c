import { describe, expect, test } from "vitest";
import { inboundContext } from "./context.ts";
import { isShownByHost, toMessage } from "./message.ts";
import { placeOf } from "./place.ts";

const self = { id: "main", names: ["Juno"] };

function translate(context, facts = {}) {
  const defaults = { self, now: 5, sentIds: [], requiresMention: () => false };
  return toMessage(inboundContext.parse(context), { ...defaults, ...facts });
}

const on = (channel, From, more) => (fields, facts) =>
  translate(
    { Provider: channel, OriginatingChannel: channel, From, ChatType: "group", ...more, ...fields },
    facts,
  );

describe("Telegram", () => {
  const telegram = on("telegram", "telegram:group:-100", {
    SenderId: "7",
    SenderName: "Theo",
    SenderUsername: "theo_b",
    MessageSid: "101",
    GroupRequireMention: false,
  });

  test("a plain line", () => {
    expect(telegram({ rawText: "running late", Timestamp: 9, AgentId: "otto" })).toMatchObject({
      id: "101",
      at: 9,
      agent: "otto",
      place: { channel: "telegram", chat: "-100", thread: undefined },
      sender: { id: "7", name: "Theo", handle: "theo_b", isBot: false },
      text: "running late",
      mention: "none",
      isDirect: false,
      isCommand: false,
    });
  });

  test.each([
    [{ ExplicitlyMentionedBot: true, MentionSource: "explicit_bot" }, "tag"],
    [{ MentionSource: "mention_pattern" }, "name"],
    [{ MentionSource: "implicit_thread", ImplicitMentionKinds: ["reply_to_bot"] }, "reply"],
  ])("%j is a %s", (fields, mention) => {
    expect(telegram({ rawText: "Juno", WasMentioned: true, ...fields }).mention).toBe(mention);
  });

  test("a quoted message stays out of the text, and names its author", () => {
    const quoted = { ReplyToBody: "Juno, weather?", ReplyToSender: "Ines" };
    const message = telegram({ rawText: "where?", ReplyChain: [{ senderId: "8" }], ...quoted });
    expect(message).toMatchObject({ text: "where?", replyTo: { id: "8", name: "Ines" } });
  });

  test("a reply to a person who has the agent's name is no reply to the agent", () => {
    const reply = { rawText: "pick me up?", ReplyToSender: "Juno", ReplyToBody: "I can drive" };
    expect(telegram({ ...reply, ReplyChain: [{ senderId: "8" }] })).toMatchObject({
      mention: "none",
      replyTo: { id: "8" },
      quote: { text: "I can drive" },
    });
    const own = { self: { ...self, senderIds: ["8"] } };
    expect(telegram({ ...reply, ReplyChain: [{ senderId: "8" }] }, own).mention).toBe("reply");
  });

  test("media, with a transcript as its words", () => {
    expect(telegram({ rawText: "", Sticker: { emoji: "👍" } }).media).toBe("sticker");
    expect(telegram({ rawText: "<media:image>" })).toMatchObject({ text: "", media: "image" });
    expect(telegram({ rawText: "", media: [{ kind: "document" }] }).media).toBe("file");
    const voice = {
      rawText: "",
      media: [{ contentType: "audio/ogg" }],
      Transcript: "Juno, a timer",
    };
    expect(telegram(voice)).toMatchObject({ text: "Juno, a timer", media: "audio" });
  });

  test.each([
    "/new",
    "/status@casa_helper_bot",
    "@Juno /status",
    "<@U1> /router off",
    "/think: high",
  ])("%s is a command", (rawText) => expect(telegram({ rawText }).isCommand).toBe(true));

  test.each(["/etc/hosts is empty", "/me waves", "and/or", "see /status"])(
    "%s is no command",
    (rawText) => {
      expect(telegram({ rawText }).isCommand).toBe(false);
    },
  );

  test("a huge text keeps its two ends, and an odd field costs nothing else", () => {
    const message = telegram({ rawText: `start ${"x".repeat(1e6)} end`, SenderIsBot: "no" });
    expect(message.text).toMatch(/^start x+…x+ end$/u);
    expect(message.text).toHaveLength(4000);
  });
});

describe("IRC", () => {
  const irc = on("irc", "channel:#team", { SenderId: "Theo!~theo@host", SenderName: "Theo" });

  test("a mention is only a name, unless the host requires mentions there", () => {
    const line = { rawText: "Juno booked it", WasMentioned: true };
    expect(irc(line)).toMatchObject({ mention: "name", mentionRequired: false });
    expect(irc(line, { requiresMention: () => true }).mentionRequired).toBe(true);
  });

  test("an unmentioned line proves that none is required, whatever the config seems to say", () => {
    expect(irc({ rawText: "hi" }, { requiresMention: () => true }).mentionRequired).toBe(false);
  });
});

describe("Discord", () => {
  const discord = on("discord", "discord:channel:1302", {
    ChatType: "channel",
    MessageSid: "1555",
  });

  test("a thread belongs to its channel", () => {
    const message = discord({ rawText: "hi", MessageThreadId: "1302", ThreadParentId: "1200" });
    expect(message.place).toEqual({ channel: "discord", chat: "1200", thread: "1302" });
  });

  test("tags, replies, bots and stickers", () => {
    expect(discord({ rawText: "ask @Juno about it", WasMentioned: true }).mention).toBe("tag");
    expect(discord({ rawText: "ask Juno about it", WasMentioned: true }).mention).toBe("name");
    const reply = { rawText: "Juno is right", WasMentioned: true, ReplyToId: "1550" };
    expect(discord(reply, { sentIds: ["1550"] }).mention).toBe("reply");
    expect(discord({ rawText: "done", SenderIsBot: true }).sender.isBot).toBe(true);
    expect(discord({ rawText: "", media: [{ kind: "sticker" }] }).media).toBe("sticker");
  });
});

describe("Slack", () => {
  const slack = on("slack", "slack:channel:C0TEAM", { ChatType: "channel", MessageSid: "30.2" });
  const inThread = { MessageThreadId: "10.1", ReplyToId: "10.1", WasMentioned: true };

  test.each(["bot_thread_participant", "reply_to_bot"])(
    "a tag of a colleague outweighs %s",
    (kind) => {
      const message = slack({
        ...inThread,
        rawText: "<@U0THEO> (Theo) can you sign this off?",
        MentionedUserIds: ["U0THEO"],
        ImplicitMentionKinds: [kind],
        MentionSource: "implicit_thread",
      });
      expect(message).toMatchObject({ mention: "implicit", tagged: ["U0THEO"] });
      expect(message.place).toEqual({ channel: "slack", chat: "C0TEAM", thread: "10.1" });
    },
  );

  test("a user tag and a group tag are real tags", () => {
    const tag = { rawText: "<@U123> morning", WasMentioned: true };
    expect(slack({ ...tag, ExplicitlyMentionedBot: true }).mention).toBe("tag");
    expect(slack({ ...tag, MentionSource: "subteam" }).mention).toBe("tag");
  });

  test("a top-level post is judged in its channel, and a tagged command is a command", () => {
    expect(slack({ rawText: "hi", MessageThreadId: "30.2" }).place.thread).toBeUndefined();
    expect(slack({ rawText: "<@U1> (Juno) /new", BodyForCommands: "/new" }).isCommand).toBe(true);
  });
});

describe("Matrix", () => {
  const matrix = on("matrix", "matrix:channel:!AbC:example.org", { CommandSource: "text" });

  test("its CommandSource does not make every line a command", () => {
    const message = matrix({ rawText: "lunch?", MessageThreadId: "$root" });
    expect(message.isCommand).toBe(false);
    expect(message.place).toEqual({ channel: "matrix", chat: "!AbC:example.org", thread: "$root" });
  });

  test("a reply to the agent is known though it is no mention", () => {
    expect(matrix({ rawText: "8", ReplyToId: "$1" }, { sentIds: ["$1"] }).mention).toBe("reply");
    expect(matrix({ rawText: "8", ReplyToSender: "Juno" }).mention).toBe("reply");
    expect(matrix({ rawText: "8", ReplyToSender: "Theo" }).mention).toBe("none");
  });

  test("its placeholder is no caption", () => {
    const message = matrix({ rawText: "[matrix image attachment]" });
    expect(message).toMatchObject({ text: "", media: "image" });
  });
});

describe("Teams", () => {
  const teams = on("msteams", "msteams:channel:19:abc@thread.tacv2", { ChatType: "channel" });

  test("a tag counts though the text has lost it", () => {
    const message = teams({ rawText: "sort out what Juno booked", WasMentioned: true });
    expect(message).toMatchObject({ mention: "tag", place: { chat: "19:abc@thread.tacv2" } });
  });
});

describe("WhatsApp", () => {
  const whatsapp = on("whatsapp", "120363041@g.us", { To: "+15550001111" });

  test("the room is the group, not the bot's number, and a tag or quote counts", () => {
    const quote = whatsapp({ rawText: "8", WasMentioned: true, ReplyToSender: "+15550001111" });
    expect(quote).toMatchObject({ mention: "tag", replyTo: undefined });
    expect(quote.place.chat).toBe("120363041@g.us");
    expect(whatsapp({ rawText: "@15550001111 Juno is you", WasMentioned: true }).mention).toBe(
      "tag",
    );
  });
});

test("every spelling of a topic is one place", () => {
  const spellings = [
    { address: "telegram:group:-100:topic:12" },
    { address: "telegram:-100:topic:12" },
    { address: "-100", threadId: 12 },
    { address: "telegram:group:-100:topic:12", threadId: 12, threadParentId: "-100" },
  ];
  for (const where of spellings) {
    const place = placeOf({ channel: "telegram", ...where });
    expect(place).toEqual({ channel: "telegram", chat: "-100", thread: "12" });
  }
});

test("one person's direct chats with two bots are two places", () => {
  const dm = (accountId) => placeOf({ channel: "telegram", address: "telegram:7", accountId });
  expect(dm("default")).not.toEqual(dm("otto"));
});

test("a line counts as shown only when the host's history holds it", () => {
  const context = inboundContext.parse({ InboundHistory: [{ messageId: 5, body: "Luigi's" }] });
  expect(isShownByHost(context, { id: "5", at: 0, name: "Theo", text: "Luigi's" })).toBe(true);
  expect(isShownByHost(context, { id: "4", at: 0, name: "Theo", text: "Luigi's" })).toBe(false);
});
