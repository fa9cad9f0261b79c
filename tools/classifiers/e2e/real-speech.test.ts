import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  builtPlugin,
  decisionOn,
  ines,
  mara,
  startSpeechProvider,
  startTestbed,
  theo,
} from "../../testbed/src/index.ts";

const folder = mkdtempSync(join(tmpdir(), "gates-speech-"));
const run = (program, ...argv) => promisify(execFile)(program, argv, { cwd: folder });

/** Spoken by Flite, and packed as Telegram and WhatsApp pack a voice note. */
async function spoken(words) {
  await run("flite", "-voice", "rms", "-t", words, "-o", "said.wav");
  await run("opusenc", "--quiet", "said.wav", "said.ogg");
  return { recording: readFileSync(join(folder, "said.ogg")) };
}

/** PocketSphinx, with its model of American English. It writes no capitals and no punctuation. */
async function recognise(recording) {
  writeFileSync(join(folder, "heard.ogg"), recording);
  await run("opusdec", "--quiet", "--rate", "16000", "--no-dither", "heard.ogg", "heard.wav");
  const heard = await run("pocketsphinx_continuous", "-infile", "heard.wav", "-logfn", "heard.log");
  return heard.stdout;
}

let speech;
let testbed;

beforeAll(async () => {
  speech = await startSpeechProvider(recognise);
  const config = { triageModel: "standin/classifier", timeoutMs: 30_000 };
  testbed = await startTestbed({
    config: speech.config,
    plugins: [builtPlugin("participation-gate"), builtPlugin("triage-gate", config), speech.plugin],
  });
});
afterAll(async () => {
  await Promise.all([testbed?.stop(), speech?.stop()]);
  rmSync(folder, { recursive: true, force: true });
});

test("spoken talk costs no turn, and a spoken call gets one with its transcript", async () => {
  const { gateway, provider, telegram } = testbed;
  const chat = telegram.group();
  const talk = chat.voice(theo, await spoken("I will be home late tonight, do not wait for me"));
  const skip = await decisionOn(gateway, "triage-gate", talk);
  expect(skip).toMatchObject({ verdict: "skip", transcribed: true });
  expect(skip.costUsd).toBeGreaterThan(0);

  // The scripted classifier skips everything, so only the name can bring this through.
  const call = chat.voice(ines, await spoken("Juno, remind me to call the dentist tomorrow"));
  expect(await decisionOn(gateway, "triage-gate", call)).toMatchObject({
    reason: "direct_address_self",
  });
  await chat.nextReply();
  expect(provider.main.requests).toHaveLength(1);
  expect(provider.main.requests[0].turn).toContain("remind me to call the dentist");
  expect(provider.main.requests[0].turn).toContain("home late tonight");
  expect(speech.recordings).toHaveLength(2);

  chat.say(mara, "/triage status");
  expect((await chat.nextReply()).text).not.toContain("not transcribed");
});
