import { expect, test } from "vitest";
import { startProcess } from "./process.ts";
import { waitUntil } from "./wait.ts";

const SERVER = `require("node:http").createServer((_, response) => response.end())
  .listen(0, "127.0.0.1", function () { console.log("port " + this.address().port); })`;

test("a child ends when the process that started it is killed outright", async () => {
  const owner = await startProcess(process.execPath, [
    "--input-type=module",
    "--eval",
    `import { startProcess } from ${JSON.stringify(new URL("process.ts", import.meta.url))};
     const child = await startProcess(process.execPath, ["--eval", ${JSON.stringify(SERVER)}]);
     console.log(await child.waitForLine("port"));`,
  ]);
  const url = `http://127.0.0.1:${/\d+$/.exec((await owner.waitForLine(/^port/)).trim())?.[0]}`;
  const isUp = () =>
    fetch(url).then(
      () => true,
      () => false,
    );
  expect(await isUp()).toBe(true);

  await owner.stop("SIGKILL");

  await waitUntil("the child to end", async () => !(await isUp()), { timeoutMs: 20_000 });
});

test("waiting on a process that has ended fails at once, with its output", async () => {
  const child = await startProcess("/bin/sh", ["-c", "echo bad config >&2; exit 78"]);
  await expect(child.waitForLine("ready")).rejects.toThrow(/ended \(78\).*\nbad config/);
});
