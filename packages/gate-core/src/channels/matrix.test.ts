import { describe, expect, test } from "vitest";
import { matrix } from "./matrix.ts";

const [JUNO, THEO, MARA] = ["@helper:casa.org", "@theo:casa.org", "@mara:casa.org"];
const NAMES = { [JUNO]: "Juno", [THEO]: "Theo O'Hara", [MARA]: "Mara" };

const pill = (id, label = NAMES[id]) => `<a href="https://matrix.to/#/${id}">${label}</a>`;
const line = (sender, content) => ({ type: "m.room.message", sender, content });
const replyTo = (id) => ({ "m.relates_to": { "m.in_reply_to": { event_id: id } } });
const notFound = () => Promise.reject(Object.assign(new Error("M_NOT_FOUND"), { httpStatus: 404 }));

function read(content, context = {}, earlier = {}) {
  const events = {
    $juno: line(JUNO, { body: "At 7 or at 8?" }),
    $theo: line(THEO, { body: "I got the keys" }),
    $new: line(MARA, { msgtype: "m.text", ...content }),
    ...earlier,
  };
  const client = {
    getUserId: async () => JUNO,
    getEvent: async (_room, id) => events[id] ?? notFound(),
    getRoomStateEvent: async (_room, _type, id) =>
      NAMES[id] ? { displayname: NAMES[id] } : notFound(),
  };
  return matrix.read(
    {
      ChatType: "channel",
      To: "room:!casa",
      MessageSid: "$new",
      rawText: content.body,
      ...context,
    },
    { runtimeContext: () => ({ client }), remember: (_key, load) => load() },
  );
}

describe("a tag", () => {
  test.each([
    ["a pill", "Juno is it raining", pill(JUNO)],
    ["a pill with an @", "@Juno is it raining", pill(JUNO, "@Juno")],
    ["a pill with an escaped link", "Juno is it raining", pill(encodeURIComponent(JUNO), "Juno")],
    ["a pill under an old name", "Helper is it raining", pill(JUNO, "Helper")],
    ["a Markdown link", `[${JUNO}](https://matrix.to/#/${JUNO}) is it raining`, pill(JUNO, JUNO)],
    ["a typed user id", `${JUNO} is it raining`, undefined],
  ])("is read from %s", async (_how, body, html) => {
    expect(await read({ body, formatted_body: html && `${html} is it raining` })).toMatchObject({
      tagsAgent: true,
      tags: [],
      text: "@Juno is it raining",
    });
  });

  test("of the agent counts when only the list of mentions has it", async () => {
    const reading = await read({ body: "Juno look", "m.mentions": { user_ids: [JUNO] } });
    expect(reading.tagsAgent).toBe(true);
  });

  test("is not the name in passing, a notice to the room or a like-named stranger", async () => {
    for (const content of [
      { body: "Juno booked it" },
      { body: "@room dinner", "m.mentions": { room: true } },
      { body: "Juno hi", formatted_body: `${pill("@helper:other.org", "Juno")} hi` },
    ]) {
      expect((await read(content)).tagsAgent).toBe(false);
    }
  });

  test("is marked where the pill is, not where the name first stands", async () => {
    const { text, tags } = await read({
      body: "`Mara` failed, Mara and Theo O'Hara",
      formatted_body: `<code>Mara</code> failed, ${pill(MARA)} and ${pill(THEO, "Theo O&#39;Hara")}`,
    });
    expect(text).toBe("`Mara` failed, @Mara and @Theo O'Hara");
    expect(tags).toEqual([{ id: MARA }, { id: THEO }]);
  });

  test("of the agent is found among hundreds", async () => {
    const crowd = Array.from({ length: 500 }, (_, n) => pill(`@p${n}:casa.org`, `P${n}`));
    const reading = await read({ body: "many", formatted_body: crowd.join(" ") + pill(JUNO) });
    expect(reading.tagsAgent).toBe(true);
  });
});

describe("a reply", () => {
  test("is to the agent by its author's id, and tags nobody by itself", async () => {
    const mentions = { "m.mentions": { user_ids: [THEO, JUNO] } };
    expect(await read({ body: "good", ...replyTo("$theo"), ...mentions })).toMatchObject({
      replyTo: { id: THEO, isAgent: false },
      tagsAgent: false,
      tags: [],
    });
    expect((await read({ body: "8", ...replyTo("$juno") })).replyTo.isAgent).toBe(true);
  });

  test("loses the quote that older apps put first, and the tags in it", async () => {
    const reading = await read({
      body: `> <${THEO}> ${JUNO} knows\n> about it\n\nthanks`,
      formatted_body: `<mx-reply>${pill(THEO)} ${pill(JUNO)} knows</mx-reply>thanks`,
      ...replyTo("$theo"),
    });
    expect(reading).toMatchObject({ text: "thanks", tagsAgent: false, tags: [] });
  });

  test("to a line that cannot be fetched is left to the host", async () => {
    expect((await read({ body: "yes", ...replyTo("$gone") })).replyTo).toBeUndefined();
  });
});

describe("a line in a thread", () => {
  const inThread = (target, more) => ({
    body: "8",
    "m.relates_to": { rel_type: "m.thread", "m.in_reply_to": { event_id: target }, ...more },
  });
  const underTheo = { MessageThreadId: "$theo", ThreadStarterBody: "Matrix thread root" };

  test("is no reply to the line before it, or to the first", async () => {
    expect(
      (await read(inThread("$juno", { is_falling_back: true }), underTheo)).replyTo,
    ).toBeNull();
    expect((await read(inThread("$theo"), underTheo)).replyTo).toBeNull();
    expect((await read(inThread("$juno"), underTheo)).replyTo.isAgent).toBe(true);
  });

  test("comes with the first line, unless the host withholds that", async () => {
    const { root } = await read(inThread("$theo"), underTheo);
    expect(root).toEqual({ id: THEO, name: "Theo O'Hara", text: "I got the keys", isAgent: false });
    expect((await read(inThread("$theo"), { MessageThreadId: "$theo" })).root).toBeUndefined();
  });
});

test("a notice is a bot's", async () => {
  expect((await read({ body: "done", msgtype: "m.notice" })).isBot).toBe(true);
  expect((await read({ body: "done" })).isBot).toBe(false);
});

test("a photo's file name is no caption", async () => {
  expect((await read({ msgtype: "m.image", body: "IMG_7.jpg" })).text).toBe("");
  expect((await read({ msgtype: "m.image", body: "ours", filename: "a.jpg" })).text).toBe("ours");
});

test("an odd field costs only that field", async () => {
  const odd = { body: `${JUNO} hi`, formatted_body: 7, "m.mentions": [], "m.relates_to": "x" };
  expect((await read(odd)).tagsAgent).toBe(true);
});

test("a line that cannot be decrypted is not taken for one without tags", async () => {
  await expect(read({ msgtype: "m.bad.encrypted", body: "** Unable" })).rejects.toThrow();
  await expect(
    read({}, {}, { $new: { ...line(MARA, {}), type: "m.room.encrypted" } }),
  ).rejects.toThrow();
});

describe("the doctor", () => {
  const open = { requireMention: false };
  const sound = { groupAllowFrom: [MARA], groups: { "*": open, "#family:casa.org": open } };

  test.each([
    [{ groups: { Family: open } }, "Room settings, Advanced"],
    [{ groups: { "!casa": { ...open, autoReply: false } } }, "remove autoReply"],
    [{ groups: undefined, rooms: { "*": open, "!casa": {} } }, "channels.matrix.rooms"],
    [{ groupAllowFrom: [] }, "groupAllowFrom"],
  ])("has one fix for %j", async (change, fix) => {
    const traps = await matrix.traps({ config: { ...sound, ...change } });
    expect(traps).toMatchObject([{ fix: expect.stringContaining(fix) }]);
  });

  test("finds nothing in sound settings", async () => {
    expect(await matrix.traps({ config: sound })).toEqual([]);
    const ownUsers = { groups: { "!casa": { ...open, users: [MARA] } } };
    expect(await matrix.traps({ config: ownUsers })).toEqual([]);
  });
});
