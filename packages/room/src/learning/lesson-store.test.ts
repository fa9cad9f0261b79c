import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { groupMessage, recordPath, silentLog } from "@openclaw-gates/gate-core/internal";
import { Learning } from "./learning.ts";
import { lessonsOnDisk } from "./lesson-store.ts";

const AT = Date.UTC(2026, 0, 15, 13);
const CHAT = "telegram:-100";

/** As release 755cfee wrote it, after a family had called the agent Robbi and marked one miss. */
const FIRST_VERSION = {
  version: 1,
  agent: "main",
  chat: "telegram:-100",
  salt: "soKQE6thwTYkbWJG",
  words: [
    {
      hash: "hNc6B",
      weight: 3,
      forms: ["retried", "greeted"],
      resemblesName: false,
      at: 1768478464000,
    },
  ],
  marks: [
    {
      id: 1,
      at: 1768480285000,
      direction: 1,
      fingerprint: "f7fba30dc91585fe",
      vouches: [],
      denies: [],
    },
  ],
};

test("lessons of the first version keep their nickname and the direction of their marks", () => {
  const stateDir = mkdtempSync(join(tmpdir(), "gates-lessons-"));
  onTestFinished(() => rmSync(stateDir, { recursive: true }));
  const folder = join(stateDir, "learnt");
  mkdirSync(folder);
  writeFileSync(recordPath(folder, `main ${CHAT}`), JSON.stringify(FIRST_VERSION));

  const learning = new Learning({
    services: { host: { stateDir }, log: silentLog, now: () => AT },
    config: { ledger: { includeText: false } },
    policyAt: () => ({ learnFromRoom: true }),
  });
  const message = groupMessage({
    at: AT,
    agent: "main",
    place: { channel: "telegram", chat: "-100" },
    sender: { id: "Theo", name: "Theo", isBot: false },
    text: "Robbi, add milk",
  });
  expect(learning.named(message, { id: "main", names: ["Juno"] }).names).toEqual(["Juno", "Robbi"]);
  expect(learning.in()).toMatchObject([{ lean: 1, missed: 1, unwanted: 0 }]);

  const [stored] = lessonsOnDisk(stateDir, false, silentLog).all();
  expect(stored).toMatchObject({ version: 2, words: FIRST_VERSION.words });
  expect(stored.marks).toEqual([{ ...FIRST_VERSION.marks[0], fingerprint: undefined }]);
  expect(readdirSync(folder)).toHaveLength(1);
});
