import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createRegistry } from "@openclaw-gates/gate-core/testing";
import { expect, test } from "vitest";
import { createRig, fakeRouter, FIX, initRepository } from "../rig.test-support.ts";
import { createSecrets } from "./secrets.ts";

const KEY = ["key", "a1B2c3d4E5f6g7H8"].join("_");
const host = { keyCheck: async () => (word) => word.startsWith("key_") };

function folderWith(files) {
  const { folder } = fakeRouter();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

const open = () => createSecrets(createRegistry(), host, String);
const pem = (mark) => `-----${mark} RSA PRIVATE ${"KEY"}-----`;

test("the values of env files are hidden in each spelling, and ordinary words are not", async () => {
  const folder = folderWith({
    ".git/HEAD": "",
    ".env": "NODE_ENV=development\nPORT=3000\nUSE_TOKEN=true\nADMIN_PIN=4711",
    ".env.example": "SITE=your-Site-here",
    "web/.env.local": `export DB="postgres://app:swordfish@db/shop"\nSALT='p@ss "word" 1'\nX=ab#cd-Ef12`,
    "web/api/prod.env": "PHRASE=correcthorsebatterystaple",
  });
  const mask = (text) => open().mask(text, join(folder, "web"));
  expect(await mask("NODE_ENV=development\nPORT=3000 # web")).toBe(
    "NODE_ENV=(hidden)\nPORT=(hidden) # web",
  );
  for (const secret of [
    "swordfish",
    "4711",
    "ab#cd-Ef12",
    "correcthorsebatterystaple",
    'p@ss "word" 1',
    'p@ss \\"word\\" 1',
    "p%40ss%20%22word%22%201",
  ]) {
    expect(await mask(`it is ${secret}.`)).toBe("it is (hidden).");
  }
  const plain = "In development, PORT=3000 npm test is true for your-Site-here after 47110 ms";
  expect(await mask(plain)).toBe(plain);
});

test.each([
  ["after an empty value", "A=\nB=Plum#Orchard-7"],
  ["before a comment", "B=Plum#Orchard-7 # the shop's"],
  ["that a later line replaces", 'B="Plum#Orchard-7"\nB=other'],
  ["after a colon", "B: Plum#Orchard-7"],
  ["after a byte order mark", "\uFEFFB=Plum#Orchard-7\r\n"],
  ["between bare carriage returns", 'A=1\rB="Plum#Orchard-7"\rC=2'],
])("a value %s is hidden whole", async (_, text) => {
  expect(await open().mask("Plum#Orchard-7", folderWith({ ".env": text }))).toBe("(hidden)");
});

test("a value stays hidden once its file is gone, and a broken link is passed over", async () => {
  const folder = folderWith({ ".env": "A=Moved-value-1" });
  symlinkSync("nowhere", join(folder, ".env.local"));
  const secrets = open();
  await secrets.learn(folder);
  rmSync(join(folder, ".env"));
  expect(await secrets.mask("Moved-value-1", folder)).toBe("(hidden)");
});

test.each([
  ["redis://:s3cr@t@cache:6379/0", "redis://:(hidden)@cache:6379/0"],
  [`+${KEY}\nuse ${KEY}.`, "+(hidden)\nuse (hidden)."],
  [
    "curl -H 'Authorization: Bearer abc123def' https://a.org/?page=2&api_key=abc123def",
    "curl -H 'Authorization: Bearer (hidden)' https://a.org/?page=2&api_key=(hidden)",
  ],
  ['STRIPE_SECRET="abcd1234" npm start', 'STRIPE_SECRET="(hidden)" npm start'],
  [
    `+${pem("BEGIN")}\n+${"MIIE".repeat(16)}\n+${"ab/+".repeat(16)}\n+Zz==\n+${pem("END")}`,
    `+${pem("BEGIN")} (hidden)\n+${pem("END")}`,
  ],
  [
    "diff --git a/.env b/.env\n@@ -1 +1 @@\n-HOST=old\n+HOST=new\ndiff --git a/a.sh b/a.sh\n+HOST=new",
    "diff --git a/.env b/.env\n@@ -1 +1 @@\n-HOST=(hidden)\n+HOST=(hidden)\ndiff --git a/a.sh b/a.sh\n+HOST=new",
  ],
])("%j needs no env file to be hidden", async (text, shown) => {
  expect(await open().mask(text)).toBe(shown);
});

test.each([
  "const token = getToken(password); API_KEY=process.getKey()",
  "http://localhost:3000/users/@mara and ssh://git@example.org/a.git",
  "API_KEY=$(cat${IFS}key) curl http://a:$(reboot)@example.org; A_KEY=x;reboot",
])("code and commands stay readable: %s", async (text) => {
  expect(await open().mask(text)).toBe(text);
});

test("progress does not show the first half of a secret", async () => {
  const folder = folderWith({ ".env": "DB_PASSWORD=swordfish" });
  const shown = (text) => open().maskUnfinished(text, folder);
  expect(await shown("It is swordf")).toBe("It is …");
  expect(await shown("Trying postgres://app:hunt")).toBe("Trying …");
  expect(await shown("Reading src/cart.ts")).toBe("Reading src/cart.ts");
});

test("a job that moves an env file shows its values in no answer, question or diff", async () => {
  const rig = createRig({ backendMode: "router-acp" });
  initRepository(rig.workspace);
  writeFileSync(join(rig.workspace, ".env.local"), "DB=Plum-Orchard-77\n");
  await rig.say(`${FIX} [sh mv .env.local s.txt; cat s.txt] [ask Plum-Orchard-77|other]`);
  await rig.nextReply('1. "(hidden)"');
  await rig.say("1");
  await rig.nextReply('Got {"pick":"(hidden)"}. DB=(hidden)');
  expect(await rig.command("diff")).not.toContain("Plum");
  expect(rig.texts().join()).not.toContain("Plum");
});
