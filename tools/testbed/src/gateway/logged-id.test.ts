import { redactSensitiveText } from "openclaw/plugin-sdk/logging-core";
import { expect, test } from "vitest";
import { isLoggedId, namesRoom } from "./logged-id.ts";

const OTHER = "$khwvcfNXoWxqYsbKs8BDw7Wy0S1fE0nvV0VIRbjUTUA";

test.each([
  ["a short key at its end", "$Fydkgr7gGdjlcXw4G5t23WnLxj1Pfr8_fnMaag3fuDo"],
  ["a short key in its middle", "$Fydkgr7gGdjlcXw4G5tr8_fnMaag3fuDo-23WnLxj1P"],
  ["a long key", "!Wg3TVD0L1vixGIYpnehGaxAVjqvG8ZdXmVl4AyFi-eo"],
])("an id that the host masks as %s is found, and no other id", (_, id) => {
  const logged = redactSensitiveText(id);
  expect(logged).not.toBe(id);
  expect(isLoggedId(logged, id)).toBe(true);
  expect(isLoggedId(logged, OTHER)).toBe(false);
});

test("an id that is not masked must be the same, whole", () => {
  expect(isLoggedId("12", "12")).toBe(true);
  expect(isLoggedId("1700000000.0001", "1700000000.00012")).toBe(false);
  expect(isLoggedId("$***", OTHER)).toBe(false);
  expect(isLoggedId(undefined, "12")).toBe(false);
});

test("a line of the log names its room though the id is masked, and no other room", () => {
  const room = "!Wg3TVD0L1vixGIYpnehGaxAVjqvG8ZdXmVl4AyFi-eo";
  const logged = redactSensitiveText(`triage-gate holding {"room":"matrix:${room}"}`);
  expect(logged).not.toContain(room);
  expect(namesRoom(logged, room)).toBe(true);
  expect(namesRoom(logged, "!8tQpG_HSQdVkhZPoLCBGtW-lbCRfxRKimnFb8SN-E9w")).toBe(false);
});
