import { describe, expect, it } from "vitest";
import { isBareEmoji } from "./wordless.ts";

describe("isBareEmoji", () => {
  it.each([
    "👍",
    " 😂 😂\n",
    "👍🏽",
    "❤️",
    "👨‍👩‍👧",
    "🇵🇹",
    "🏴󠁧󠁢󠁳󠁣󠁴󠁿",
    ":tada:",
    ":+1::skin-tone-3:",
    "<:blob:123456> <a:wave:42>",
  ])("takes %j for a reaction", (text) => {
    expect(isBareEmoji(text)).toBe(true);
  });

  it.each(["", " ", "8", "8️⃣", "#", "?", "❓", "👍?", "好", "ok 👍", ":30:", "10:30:00"])(
    "does not take %j for one",
    (text) => {
      expect(isBareEmoji(text)).toBe(false);
    },
  );
});
