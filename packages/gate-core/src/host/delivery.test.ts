import { expect, test, vi } from "vitest";
import { createRegistry } from "../store/registry.ts";
import { outbound } from "./outbound.ts";
import { react } from "./react.ts";

const { batch, handleAction } = vi.hoisted(() => ({ batch: vi.fn(), handleAction: vi.fn() }));
vi.mock("openclaw/plugin-sdk/channel-outbound", () => ({ sendDurableMessageBatch: batch }));
vi.mock("./unstable/other-plugins.ts", () => ({
  channelPlugin: async () => ({ actions: { handleAction } }),
}));

const address = { channel: "telegram", to: "-100" };
const receipt = { primaryPlatformMessageId: "7" };

function host() {
  const warnings = [];
  const log = { warn: (line) => warnings.push(line) };
  const parts = { api: { runtime: {}, config: {} }, registry: createRegistry(), log };
  return { ...outbound(parts, "sample"), parts, warnings };
}

test.each([
  [{ status: "sent", receipt }, true, { id: "7" }, undefined],
  [{ status: "partial_failed", receipt }, false, { id: "7" }, "only a part"],
  [{ status: "suppressed", reason: "no_visible_payload" }, false, undefined, "held it back"],
  [{ status: "suppressed", reason: "adapter_returned_no_identity" }, true, {}, undefined],
  [{ status: "failed", error: new TypeError("the secret") }, false, undefined, "(TypeError)"],
])("%j is whole: %s, and a post is %j", async (result, isWhole, posted, warning) => {
  batch.mockResolvedValue(result);
  const { send, sendPost, warnings } = host();
  expect(await send(address, "done")).toBe(isWhole);
  expect(warnings).toEqual(warning ? [expect.stringContaining(warning)] : []);
  expect(await sendPost(address, { text: "done" })).toEqual(posted);
  expect(warnings.join()).not.toContain("secret");
});

test.each([true, false])("an edit and a reaction that end in ok: %s", async (ok) => {
  handleAction.mockResolvedValue({ details: { ok } });
  const { edit, parts, warnings } = host();
  expect(await edit(address, "7", "half way")).toBe(ok);
  const message = { id: "8", mention: "none", place: address, sender: { id: "1" } };
  await react(parts, {}, { message, conversation: { address } }, "👍");
  const refused = ["could not edit", "could not react"].map((it) => expect.stringContaining(it));
  expect(warnings).toEqual(ok ? [] : refused);
});
