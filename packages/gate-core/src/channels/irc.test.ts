import { expect, test } from "vitest";
import { irc } from "./irc.ts";

test.each([
  ["Juno_!~juno@host", {}, true],
  ["Juno_12!Juno@host", {}, true],
  ["Casa_2!~casahelpe@host", { nick: "Casa", username: "casahelper" }, true],
  ["Juno_!~theo@host", {}, false],
  ["Juno_fan!~juno@host", {}, false],
  ["Theo_!~juno@host", {}, false],
])("whether %s, with %j, is the agent's second connection: %s", (SenderId, config, isEcho) => {
  expect(irc.read({ SenderId }, { config, agentNames: ["Juno"] })).toEqual({ isEcho });
});
