import { expect, test } from "vitest";
import { groupMessage } from "../model/message.ts";
import { isOnlyForTagged } from "./for-others.ts";

test.each([
  ["@someone can you sign this off?", ["uuid:2"], true],
  ["@someone is away, can someone sign this off?", ["uuid:2"], false],
  ["@someone can you sign this off?", [], false],
])("%s, with the tags %j, is only for the tagged person: %s", (text, tagged, expected) => {
  const sender = { id: "uuid:1", name: "Mara", isBot: false };
  const place = { channel: "signal", chat: "family" };
  const message = groupMessage({ at: 0, agent: "main", place, sender, text, tagged });
  const self = { id: "main", names: ["Juno"] };
  expect(isOnlyForTagged({ message, history: [], self })).toBe(expected);
});
