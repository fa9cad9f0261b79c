import { expect, test } from "vitest";
import { memoryStore } from "./memory-store.ts";

test("keeps 2,000 auctions in all, however often the same words are said again", async () => {
  const store = memoryStore();
  const keys = Array.from({ length: 200 }, (_, index) => ({ room: "r", words: `w${index}` }));
  for (const key of keys) {
    for (let at = 0; at < 20; at += 1) {
      await store.play(key, { kind: "arrive", bidder: "juno", ticket: `t${at}`, at });
    }
  }
  const views = await Promise.all(keys.map((key) => store.view(key)));
  expect(views.flatMap(({ auctions }) => auctions)).toHaveLength(2000);
  expect(views.at(-1)?.auctions).toHaveLength(20);
});
