import { expect, test } from "vitest";
import { readerOn } from "./reading.test-support.ts";
import { signal } from "./signal.ts";

const [JUNO, THEO, INES] = [1, 2, 3].map((n) => `0a1b2c3d-0000-4000-8000-00000000000${n}`);
const config = { account: "+1 555 000 3001", accountUuid: JUNO };
const read = readerOn("signal", { config, nameOf: (id) => ({ [`uuid:${THEO}`]: "Theo" })[id] });

test("tags become names, and that of somebody who has not written shows no id", async () => {
  const rawText = `@${JUNO} ask @${THEO} or @${INES}`;
  expect(await read({ rawText, WasMentioned: true })).toMatchObject({
    text: "@Juno ask @Theo or @someone",
    mention: "tag",
    tagged: [`uuid:${THEO}`, `uuid:${INES}`],
  });
});

test("a tag of somebody else is not the agent's, though the host flags its name", async () => {
  const line = { rawText: `@${INES} Juno booked it`, WasMentioned: true };
  expect((await read(line)).mention).toBe("name");
});

test("without the agent's UUID, a flagged tag that no sender owns passes as the agent's", async () => {
  const unset = { config: { account: config.account } };
  const mentions = await Promise.all(
    [
      { rawText: `@${JUNO} is Juno a goddess?`, WasMentioned: true },
      { rawText: `@${THEO} Juno booked it`, WasMentioned: true },
      { rawText: `@${INES} hello`, WasMentioned: false },
    ].map(async (line) => (await read(line, unset)).mention),
  );
  expect(mentions).toEqual(["tag", "name", "none"]);
});

test("an agent with no name still has a tag that a command may follow", async () => {
  const message = await read({ rawText: `@${JUNO} /triage off` }, { agentNames: [] });
  expect(message).toMatchObject({ text: "@agent /triage off", isCommand: true });
});

test.each(["+15550003001", `uuid:${JUNO}`])("a quote of %s replies to the agent", async (id) => {
  expect((await read({ rawText: "8", ReplyToSender: id })).mention).toBe("reply");
});

test("a quote of somebody else names them", async () => {
  const { replyTo } = await read({ rawText: "8", ReplyToSender: `uuid:${THEO}` });
  expect(replyTo).toEqual({ id: `uuid:${THEO}`, name: "Theo" });
});

test("the doctor asks for the agent's UUID only where it is missing", async () => {
  expect(await signal.traps({ config })).toEqual([]);
  const [trap] = await signal.traps({ config: { account: config.account } });
  expect(trap.fix).toContain("channels.signal.accountUuid");
});
