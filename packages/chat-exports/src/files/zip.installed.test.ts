import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { requireProgram } from "../../../../tools/testbed/src/support/programs.ts";
import { fileOf, folderOf, readAll } from "../reading.test-support.ts";

const CHAT = "[13/01/2025, 09:07:00] Mara: hello\n";

function zipped(files) {
  const cwd = folderOf(files);
  execFileSync(requireProgram("zip"), ["-qr", "export.zip", "."], { cwd });
  return join(cwd, "export.zip");
}

test.each([
  ["WhatsApp's on iOS", { "_chat.txt": CHAT, "00000012-PHOTO.jpg": "x" }],
  ["WhatsApp's on Android", { "WhatsApp-Chat mit Familie.txt": CHAT, "notes.txt": "milk" }],
  [
    "Slack's",
    {
      "users.json": '[{"id":"U1","name":"Mara"}]',
      "channels.json": '[{"id":"C1","name":"general"}]',
      "general/2025-01-13.json": '[{"type":"message","user":"U1","ts":"2.0","text":"hello"}]',
    },
  ],
])("a zip like %s is read without unpacking it", async (_name, files) => {
  expect((await readAll(zipped(files))).lines).toMatchObject([
    { sender: { name: "Mara" }, text: "hello" },
  ]);
});

test("a zip that was cut short is refused by its name", async () => {
  const cut = fileOf("cut.zip", readFileSync(zipped({ "_chat.txt": CHAT })).subarray(0, 60));
  await expect(readAll(cut)).rejects.toThrow(/cut\.zip: .*zip/);
});
