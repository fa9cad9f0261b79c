import { expect, test } from "vitest";
import { msteams } from "./msteams.ts";
import { placeOf } from "./place.ts";

const open = { requireMention: false };

test("a post is in its channel, and an answer to it is in its thread", () => {
  const where = { channel: "msteams", address: "msteams:channel:19:a@thread.tacv2", threadId: "1" };
  expect(placeOf({ ...where, messageId: "1" }).thread).toBeUndefined();
  expect(placeOf({ ...where, messageId: "2" }).thread).toBe("1");
});

test.each([
  [{}, 0],
  [open, 1],
  [{ ...open, replyStyle: "top-level" }, 0],
  [{ teams: { t: { channels: { c: open } } } }, 1],
  [{ teams: { t: { replyStyle: "thread", channels: { c: open } } } }, 0],
  [{ replyStyle: "thread", teams: { t: open } }, 0],
])("the doctor's warnings of answers outside their thread: %j has %i", async (config, count) => {
  expect(await msteams.traps({ config })).toHaveLength(count);
});
