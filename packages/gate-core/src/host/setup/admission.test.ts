import * as fc from "fast-check";
import {
  resolveChannelGroupPolicy,
  resolveChannelGroupRequireMention,
} from "openclaw/plugin-sdk/channel-policy";
import { expect, test } from "vitest";
import { openRoom } from "../../channels/room-config/open-room.ts";
import { roomRulesOf } from "../../channels/room-config/rules.ts";
import { withChanges } from "../../model/config-change.ts";

const optional = (shape) => fc.record(shape, { requiredKeys: [], noNullPrototype: true });
const entry = optional({ requireMention: fc.boolean(), allowFrom: fc.constant(["7"]) });
const account = {
  groupPolicy: fc.constantFrom("open", "allowlist", "disabled"),
  groupAllowFrom: fc.constant(["7"]),
  groups: optional({ "*": entry, "-1": entry, "-2": entry }),
};
const telegram = optional({
  ...account,
  accounts: optional({ default: optional(account), otto: optional(account) }),
}).map((own) => ({ channels: { telegram: { groupPolicy: "allowlist", ...own } } }));

function asTheHostSees(cfg, accountId, groupId) {
  const query = { cfg, channel: "telegram", accountId, groupId };
  const { allowed, groupConfig, defaultConfig } = resolveChannelGroupPolicy(query);
  const senders = (groupConfig ?? defaultConfig)?.allowFrom;
  return { allowed, senders, needsTag: resolveChannelGroupRequireMention(query) };
}

test("by the host's own rules, the room opens with its senders kept, and no other room changes", () => {
  const room = { place: { channel: "telegram", chat: "-1" }, label: "it" };
  let changed = 0;
  const property = fc.property(telegram, (before) => {
    const opening = openRoom(roomRulesOf("telegram"), { written: before, running: before }, room);
    if ("refusal" in opening) return;
    const after = withChanges(before, opening.changes);
    changed += Math.sign(opening.changes.length);
    const accounts = ["default", ...Object.keys(before.channels.telegram.accounts ?? {})];
    for (const id of accounts) {
      for (const other of ["-2", "-3"]) {
        expect(asTheHostSees(after, id, other)).toEqual(asTheHostSees(before, id, other));
      }
      expect(asTheHostSees(after, id, "-1").senders).toEqual(
        asTheHostSees(before, id, "-1").senders,
      );
    }
    const seen = accounts.map((id) => asTheHostSees(after, id, "-1"));
    expect(seen).toContainEqual(expect.objectContaining({ allowed: true, needsTag: false }));
  });
  fc.assert(property, { seed: 12, numRuns: 2000 });
  expect(changed).toBeGreaterThan(500);
});
