import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import {
  builtPlugin,
  decisionOn,
  ines,
  juno,
  mara,
  otto,
  sharedTestbed,
  startSpeechProvider,
  theo,
  waitUntil,
} from "../src/index.ts";

let telegram, provider, gateway, speech;
let slowNote = Promise.withResolvers();

/** An Ogg Opus header that gives its length, and then the words for the scripted provider. */
function recording(words, seconds = 30) {
  const header = Buffer.from(
    "T2dnUwACAAAAAAAAAAABAAAAAAAAAAAAAAABE09wdXNIZWFkAQE4AYC7AAAAAAA=",
    "base64",
  );
  header.writeBigInt64LE(BigInt(seconds * 48_000), 6);
  return { recording: Buffer.concat([header, Buffer.from(`<<${words}>>`.padEnd(2000))]) };
}

beforeAll(async () => {
  speech = await startSpeechProvider(async (audio) => {
    const [, words] = /<<(.*)>>/u.exec(audio.toString());
    if (words === "broken") throw new Error("No credit is left.");
    if (words.includes("slowly")) await slowNote.promise;
    return words;
  });
  const config = { triageModel: "standin/classifier", timeoutMs: 30_000 };
  ({ telegram, provider, gateway } = await sharedTestbed({
    agents: [juno, otto],
    plugins: [builtPlugin("triage-gate", config), speech.plugin],
    config: speech.config,
  }));
  writeFileSync(join(gateway.workspace("main"), "SOUL.md"), "# Soul\n\nYou help with homework.\n");
  writeFileSync(join(gateway.workspace("main"), "USER.md"), "Mara has asthma.\n");
});
afterAll(() => speech?.stop());
beforeEach(() => {
  provider.reset();
  speech.recordings.length = 0;
});

const decided = (message, agent) => decisionOn(gateway, "triage-gate", message, agent);
const junosGroup = () => telegram.group({ bots: [juno.bot] });

async function command(chat, text) {
  chat.say(mara, text);
  return (await chat.nextReply()).text;
}

test("a voice note is transcribed once for two agents, and only the one it calls gets a turn", async () => {
  const chat = telegram.group();
  const talk = chat.voice(theo, recording("Ines, I will be home late tonight"));
  for (const agent of ["main", "otto"])
    expect(await decided(talk, agent)).toMatchObject({ verdict: "skip", transcribed: true });

  const call = chat.voice(ines, recording("Juno, remind me at six", 60));
  const decisions = [await decided(call), await decided(call, "otto")];
  expect(decisions.map(({ verdict }) => verdict)).toEqual(["speak", "skip"]);
  expect(decisions.filter(({ costUsd }) => costUsd >= 0.006)).toHaveLength(1);
  await chat.nextReply();
  expect(provider.main.requests).toHaveLength(1);
  const [{ turn }] = provider.main.requests;
  expect(turn).toMatch(/transcript.*Juno, remind me at six/u);
  expect(turn).toContain("[voice note] Ines, I will be home late tonight");
  expect(speech.recordings).toHaveLength(2);
  expect(gateway.log()).not.toContain("home late");
});

test("a tag is answered while a note before it is still being transcribed", async () => {
  slowNote = Promise.withResolvers();
  const chat = junosGroup();
  const note = chat.voice(theo, recording("Ines, drive slowly"));
  await waitUntil("the note to be sent", () => speech.recordings.length === 1);
  chat.say(mara, "@casa_helper_bot good morning");
  await chat.nextReply();
  slowNote.resolve();
  expect((await decided(note)).verdict).toBe("skip");
});

test("a note that is too long or fails passes, and status says why", async () => {
  const chat = junosGroup();
  const long = chat.voice(theo, recording("a lecture", 16 * 60));
  expect(await decided(long)).toMatchObject({ reason: "media", untranscribed: "too_long" });
  await chat.nextReply();
  expect(await command(chat, "/triage status")).toContain("it was over 15 minutes");

  const broken = chat.voice(ines, recording("broken"));
  expect(await decided(broken)).toMatchObject({ verdict: "speak", untranscribed: "speech_failed" });
  await chat.nextReply();
  expect(await command(chat, "/triage status")).toContain("the speech provider failed");
});

test("a photo in people's talk costs no turn, and the next turn can open it", async () => {
  const chat = junosGroup();
  await decided(chat.say(ines, "Theo, how was the beach?"));
  await decided(chat.say(theo, "lovely, look at this Ines"));
  expect(await decided(chat.photo(theo))).toMatchObject({ reason: "shared_with_people", calls: 0 });
  expect(provider.main.requests).toEqual([]);

  let path;
  provider.main.answer(({ turn }) => {
    if (path) return "A beach.";
    path = /saved as "([^"]+)"/u.exec(turn)?.[1] ?? "none";
    return { toolCall: { name: "read", input: { path } } };
  });
  chat.say(mara, "Juno, where was that photo taken?");
  await chat.nextReply();
  expect(existsSync(path)).toBe(true);
  expect(JSON.stringify(provider.main.requests.at(-1).body.messages)).toContain("data:image/png");
});

test("the classifier knows the agent, the room, what is replied to, and who is who", async () => {
  const chat = telegram.group({ bots: [juno.bot], title: "Year Five" });
  await command(chat, "/triage set purpose Homework for Sam");
  await command(chat, "/triage set skipOthers false");
  const namesake = { ...ines, id: 4242, name: "Juno", username: "juno_b" };
  const offer = chat.say(namesake, "I can drive tomorrow");
  await decided(offer);
  await decided(chat.photo(namesake));
  const reply = chat.say(ines, "great, pick me up at nine", { replyTo: offer });
  expect((await decided(reply)).verdict).toBe("skip");

  const { prompt } = await provider.classifier.waitForRequest("pick me up");
  expect(prompt).toContain('What it is for: "You help with homework."');
  expect(prompt).toContain('"Year Five"');
  expect(prompt).toContain('"Homework for Sam"');
  expect(prompt).toContain('"Juno (2)": "[photo]"');
  expect(prompt).toContain('a reply to "Juno (2)", who wrote "I can drive tomorrow"');
  expect(prompt).not.toContain("asthma");
  expect(await command(chat, "/triage doctor details")).toContain("You help with homework.");
});
