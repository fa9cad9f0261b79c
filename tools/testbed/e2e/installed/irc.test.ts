import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  builtPlugin,
  decisionsOf,
  ines,
  mara,
  startIrc,
  startTestbed,
  theo,
  waitUntil,
} from "../../src/index.ts";

describe("on a real IRC server", () => {
  let irc, testbed;

  beforeAll(async () => {
    irc = await startIrc(["#dinner", "#ops"]);
    const config = { triageModel: "standin/classifier", timeoutMs: 30_000 };
    testbed = await startTestbed({ irc, plugins: [builtPlugin("triage-gate", config)] });
  });
  afterAll(async () => {
    await testbed?.stop();
    await irc?.stop();
  });

  function room(name) {
    const channel = irc.channel(name);
    const decisions = () => decisionsOf(testbed.gateway, "triage-gate", `"irc:${name}"`);
    async function say(sender, text) {
      const count = decisions().length;
      await channel.say(sender, text);
      return waitUntil("a decision", () => decisions()[count]);
    }
    return { say, nextReply: channel.nextReply };
  }

  test("skipped lines reach the agent once, and its question is answered", async () => {
    const { say, nextReply } = room("#dinner");
    const { main } = testbed.provider;
    expect((await say(theo, "let's do Luigi's at 7")).verdict).toBe("skip");
    expect((await say(ines, "Juno booked it last time")).verdict).toBe("skip");
    expect(main.requests).toEqual([]);

    main.answer("Is four people right?");
    await say(mara, "Juno: book that");
    await nextReply("four people");
    expect(main.requests[0].prompt.match(/Luigi's at 7/gu)).toHaveLength(1);
    expect(main.requests[0].turn).toContain(`<quoted_chat>\n"Theo": "let's do Luigi's at 7"`);

    main.answer("Booked.");
    expect((await say(mara, "yes please")).reason).toBe("answers_question");
    await nextReply("Booked.");
    expect(main.requests[1].turn).not.toContain("Luigi");
  });

  test("the command that turns the gate off gets through it", async () => {
    const { say, nextReply } = room("#ops");
    expect((await say(theo, "deploy went fine")).verdict).toBe("skip");
    expect((await say(mara, "/triage off")).reason).toBe("command");
    await nextReply("off in this chat");
    await irc.channel("#ops").say(theo, "coffee time");
    await testbed.provider.main.waitForRequest("coffee time");
  });
});
