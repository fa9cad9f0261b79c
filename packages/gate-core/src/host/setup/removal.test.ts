import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { valueAt, withChanges } from "../../model/config-change.ts";
import { hasClosedRoom } from "../../operator/setup/opened-rooms.ts";
import { readRecord, recordOf, writeRecord } from "../../operator/setup/record.ts";
import { temporaryFolder } from "../../store/folder.test-support.ts";
import { closeRoomsIfRemoved } from "./removal.ts";
import { markRoomGate } from "./room-gates.ts";

const FAMILY = ["channels", "telegram", "groups", "-1", "requireMention"];
const CLUB = ["channels", "telegram", "groups", "-2", "requireMention"];
const OWNERS = ["commands", "ownerAllowFrom"];

/** A host with these room gates, each loaded from a folder. The first one's setup has opened the family group. */
function hostWith(...ids: string[]) {
  const [root, plugins] = [temporaryFolder(), temporaryFolder()];
  const path = join(plugins, "openclaw.json");
  writeFileSync(path, "// a comment");
  const folderOf = (id, name = id) => {
    mkdirSync(join(plugins, name));
    writeFileSync(join(plugins, name, "openclaw.plugin.json"), JSON.stringify({ id }));
    return join(plugins, name);
  };
  const host = {
    folderOf,
    config: { plugins: { load: { paths: ids.map((id) => folderOf(id)) } } },
    log: [] as string[],
    edit: (at, value) => void (host.config = withChanges(host.config, [{ path: at, value }])),
    at: (at) => valueAt(host.config, at),
    record: (id) => readRecord(join(root, id)),
    setUp(id, ...changes) {
      writeRecord(join(root, id), [...host.record(id), ...recordOf(host.config, changes)]);
      host.config = withChanges(host.config, changes);
    },
    disable: (id) => host.edit(["plugins", "entries", id, "enabled"], false),
    stop: (id, { running = [], ...file } = {}) =>
      closeRoomsIfRemoved({
        id,
        root,
        log: { info: (line) => host.log.push(line), warn: (line) => host.log.push(line) },
        running: () => running,
        readConfig: async () => ({
          ...{ path, written: host.config, running: host.config, obstacle: () => undefined },
          save: async (changes) => void (host.config = withChanges(host.config, changes)),
          ...file,
        }),
      }),
  };
  for (const id of ids) markRoomGate(host.config, id, join(root, id));
  host.setUp(ids[0], { path: FAMILY, value: false }, { path: OWNERS, value: ["telegram:7"] });
  return host;
}

test.each([
  ["disabled", ["entries", "a", "enabled"], false],
  ["denied", ["deny"], ["a"]],
  ["no longer allowed", ["allow"], ["telegram"]],
  ["off with all plugins", ["enabled"], false],
  ["no longer loaded from its folder", ["load", "paths"], []],
])("a gate that is %s puts requireMention back, and nothing else", async (_, path, value) => {
  const host = hostWith("a");
  host.edit(["plugins", ...path], value);
  const expected = withChanges(host.config, [{ path: FAMILY, value: true }]);
  await host.stop("a");
  expect(host.config).toEqual(expected);
});

test("a restart, a failed load and an update to another folder change nothing", async () => {
  const host = hostWith("a");
  await host.stop("a");
  host.edit(["plugins", "load", "paths"], [host.folderOf("a", "newer")]);
  await host.stop("a");
  host.edit(["plugins", "load", "paths"], []);
  await host.stop("a", { running: ["a"] });
  expect([host.at(FAMILY), host.log]).toEqual([false, []]);
});

test("of two gates the last closes the room, though the first opened it", async () => {
  const host = hostWith("a", "b");
  host.disable("a");
  await host.stop("a");
  expect(host.at(FAMILY)).toBe(false);
  host.disable("b");
  await host.stop("b");
  expect(host.at(FAMILY)).toBe(true);
});

test("a room that the operator opened stays open, and the log has its command", async () => {
  const host = hostWith("a");
  host.edit(CLUB, false);
  host.edit(FAMILY.slice(0, -1), undefined);
  host.disable("a");
  const before = host.config;
  await host.stop("a");
  expect(host.config).toEqual(before);
  expect(host.log).toEqual([
    expect.stringContaining(`config set 'channels.telegram.groups["-2"].requireMention' true`),
  ]);
});

test("a closed room is remembered, and is setup's again only once setup has opened it", async () => {
  const host = hostWith("a");
  host.disable("a");
  await host.stop("a");
  expect(hasClosedRoom(host.config, host.record("a"))).toBe(true);
  host.edit(FAMILY, false);
  expect(hasClosedRoom(host.config, host.record("a"))).toBe(false);
  await host.stop("a");
  expect(host.at(FAMILY)).toBe(false);

  host.edit(FAMILY, true);
  host.setUp("a", { path: FAMILY, value: false });
  await host.stop("a");
  expect(host.at(FAMILY)).toBe(true);
});

test("on Matrix, the autoReply that would overrule it goes back too", async () => {
  const host = hostWith("a");
  const autoReply = ["channels", "matrix", "groups", "!r", "autoReply"];
  host.setUp("a", { path: autoReply, value: true });
  host.disable("a");
  await host.stop("a");
  expect(host.at(autoReply)).toBe(false);
});

test.each([
  ["may not be written", { obstacle: () => "It is read-only." }],
  ["cannot be saved", { save: () => Promise.reject(new Error("the disk is full")) }],
])("where the config %s, the log has the command", async (_, file) => {
  const host = hostWith("a");
  host.disable("a");
  await host.stop("a", file);
  expect(host.at(FAMILY)).toBe(false);
  expect(host.log).toEqual([expect.stringContaining(`["-1"].requireMention' true`)]);
});

test("the config's comments are kept in a copy", async () => {
  const host = hostWith("a");
  host.disable("a");
  await host.stop("a", { hasComments: true });
  expect(readFileSync(/comments is (.*)/u.exec(host.log[0])[1], "utf8")).toBe("// a comment");
});
