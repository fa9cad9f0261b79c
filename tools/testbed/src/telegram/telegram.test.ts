import { afterEach, beforeEach, expect, test } from "vitest";
import { mara } from "../cast.ts";
import { waitUntil } from "../support/wait.ts";
import { startTelegram, type Telegram } from "./telegram.ts";
import { findEntities } from "./wire.ts";

let telegram: Telegram;
beforeEach(async () => {
  telegram = await startTelegram();
});
afterEach(() => telegram.stop());

async function call(bot: string, method: string, params: object = {}): Promise<unknown> {
  const url = `${telegram.url}/bot${telegram.bot(bot).token}/${method}`;
  return (await fetch(url, { method: "POST", body: JSON.stringify(params) })).json();
}

test("marks tags, commands and links at UTF-16 offsets, and leaves addresses and paths alone", () => {
  expect(
    findEntities("👍 @otto_bot /go@a_bot mara@casa.org /etc/hosts https://x.org/@juno"),
  ).toEqual([
    { type: "mention", offset: 3, length: 9 },
    { type: "bot_command", offset: 13, length: 9 },
    { type: "url", offset: 48, length: 19 },
  ]);
});

test("a long poll returns when a message arrives, and repeats it until it is confirmed", async () => {
  const poll = call("one_bot", "getUpdates", { timeout: 3600 });
  await waitUntil("the poll", () => telegram.bot("one_bot").polls() > 0);
  telegram.group().say(mara, "hello");

  const delivery = { result: [{ update_id: 1, message: { text: "hello" } }] };
  expect(await poll).toMatchObject(delivery);
  expect(await call("one_bot", "getUpdates")).toMatchObject(delivery);
  expect(await call("one_bot", "getUpdates", { offset: 2 })).toMatchObject({ result: [] });
});

test("a bot's message reaches the other bots only in a group that relays", async () => {
  telegram.bot("two_bot");
  await call("one_bot", "sendMessage", { chat_id: telegram.group().id, text: "unheard" });
  const { id } = telegram.group({ relayBots: true });
  await call("one_bot", "sendMessage", { chat_id: id, text: "heard" });

  expect(await call("one_bot", "getUpdates")).toMatchObject({ result: [] });
  expect(await call("two_bot", "getUpdates")).toMatchObject({
    result: [{ message: { text: "heard", from: { is_bot: true } } }],
  });
});

test("a reply is recorded without markup, in its own topic, and returned once", async () => {
  const forum = telegram.group({ forum: true });
  const topic = forum.topic(12);
  const params = { chat_id: forum.id, message_thread_id: 12, parse_mode: "HTML" };
  await call("one_bot", "sendMessage", { ...params, text: "<b>7</b> &lt; 8" });

  expect(await topic.nextReply()).toMatchObject({ bot: "one_bot", text: "7 < 8" });
  await expect(topic.nextReply("", { timeoutMs: 0 })).rejects.toThrow("a reply in chat");
  expect(forum.replies()).toEqual([]);
});
