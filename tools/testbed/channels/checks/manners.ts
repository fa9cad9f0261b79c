import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { ines, mara, type Person, theo } from "../../src/cast.ts";
import type { Posted } from "../../src/channels/stand-in.ts";
import { reconfigure } from "../../src/gates.ts";
import { namesRoom } from "../../src/gateway/logged-id.ts";
import type { ModelRequest } from "../../src/provider/request.ts";
import { waitUntil } from "../../src/support/wait.ts";
import type { Rig } from "../rig.ts";
import { AGENT, type Check, openScene, type Scene, type Watched } from "../scene.ts";

/** Long enough for the next lines to arrive on a busy machine. */
const WAIT_SECONDS = 15;
/** Longer than the pause between pieces, as a real model's turn is. */
const SLOW_TURN_MS = 4000;
const THUMBS_UP = /^(?:👍|\+1|thumbsup)$/iu;

/** The classifier answers a line that holds one of these words only once its promise is kept. */
const slowLines = new Map<string, Promise<void>>();

/** Triage now wants open questions answered, lets people go first, and reacts to thanks. */
export async function bePolite({ gateway, provider }: Rig): Promise<void> {
  provider.classifier.answer(async ({ prompt }) => {
    if (prompt.includes("participationScore")) return '{"participationScore": 0}';
    const line = prompt.slice(prompt.lastIndexOf("New message"));
    for (const [word, kept] of slowLines) if (line.includes(word)) await kept;
    // A piece that is sent as the agent answers is judged.
    return /anyone know|trains to/u.test(line) ? "RESPOND" : "SKIP";
  });
  provider.main.answer(async ({ turn }) => {
    if (turn.includes("take your time")) await sleep(SLOW_TURN_MS);
    return "Noted.";
  });
  await reconfigure(gateway, "triage-gate", {
    waitForPeopleSeconds: WAIT_SECONDS,
    thanks: "react",
  });
}

const questionOn = (subject: string): string => `does anyone know when ${subject} opens?`;

/** Feishu puts an id, the sender's name and a topic's root before each line. */
const inARow = (lines: readonly string[]): RegExp =>
  new RegExp(lines.join(String.raw`\n(?:\[message_id.*\n.*: (?:\[Replying.*\n\n)?)?`), "u");

function turnsWith({ provider }: Scene, words: string): ModelRequest[] {
  return provider.main.requests.filter(({ turn }) => turn.includes(words));
}

function logged({ gateway, roomId }: Scene, ...parts: string[]): string[] {
  const entries = gateway.log().split("\n");
  return entries.filter(
    (entry) => parts.every((part) => entry.includes(part)) && namesRoom(entry, roomId),
  );
}

async function held(scene: Scene, where: Watched, asker: Person, text: string): Promise<Posted> {
  const count = (): number => logged(scene, "triage-gate holding").length;
  const before = count();
  const line = await where.say(asker, text);
  await waitUntil(`"${text}" to be held`, () => count() > before);
  return line;
}

/** Held lines end out of order, so one that has no id is known by its reason alone. */
async function expectReason(scene: Scene, line: Posted, reason: string): Promise<void> {
  if (line.id) expect(await scene.room.decision("triage-gate", line)).toMatchObject({ reason });
  else await waitUntil(reason, () => logged(scene, "triage-gate decision", reason).length > 0);
}

/** Nobody helps the asker. Resolves to the number of tools that their held turn had. */
async function goesUnanswered(scene: Scene, where: Watched, asker: Person): Promise<number> {
  const { mark } = scene;
  const question = await held(scene, where, asker, questionOn(mark));
  await where.say(asker, "the indoor one");
  await where.say(ines, "no idea, sorry");
  await expectReason(scene, question, "unanswered");
  const { replyToId } = await where.nextReply("Noted.");
  if (scene.can("replies")) expect(replyToId).toBe(question.id);
  const [turn, ...more] = turnsWith(scene, mark);
  expect(more).toEqual([]);
  expect(turn?.turn).toMatch(inARow([`${mark} opens\\?`, "the indoor one"]));
  expect(turn?.turn).toContain("no idea, sorry");

  await where.answered(asker, `Juno, note down ${mark}b`);
  expect(where.replies()).toHaveLength(2);
  expect(turn?.body.tools).toEqual(turnsWith(scene, `${mark}b`)[0]?.body.tools);
  return turn?.body.tools?.length ?? 0;
}

/** Run after `bePolite`. */
export const MANNERS: readonly Check[] = [
  {
    title: "an unanswered question gets one answer where it was asked, with its asker's rights",
    async run(scene) {
      const other = await openScene(scene, scene.standIn);
      const hasBranches = other.can("threads") || other.can("topics");
      const branch = hasBranches ? await other.branch() : other.room;
      const [guest, owner] = await Promise.all([
        goesUnanswered(scene, scene.room, theo),
        goesUnanswered(other, branch, mara),
      ]);
      expect(guest).toBeLessThan(owner);
      expect(scene.gateway.log()).not.toContain(`could not ask ${scene.standIn.channel}`);
      if (hasBranches) expect(other.room.replies()).toEqual([]);
    },
  },
  {
    title: "a person's answer keeps the agent out, in the room and in a thread under the question",
    async run(scene) {
      const { room, mark } = scene;
      const first = await held(scene, room, theo, questionOn(mark));
      await room.say(ines, "9am");
      await expectReason(scene, first, "answered_by_person");
      if (scene.can("threads")) {
        const second = await held(scene, room, mara, questionOn(`${mark} library`));
        await (await scene.thread(second)).say(ines, "straight after breakfast");
        await expectReason(scene, second, "answered_by_person");
      }
      expect(turnsWith(scene, mark)).toEqual([]);
      expect(room.reactions()).toEqual([]);
      if (scene.can("quiet_typing")) expect(room.typing()).toBe(0);
    },
  },
  {
    title: "the asker's tag takes the question into its turn, and their thanks costs none",
    async run(scene) {
      const { room, mark } = scene;
      const question = await held(scene, room, theo, questionOn(mark));
      const { answer } = await room.answered(theo, [AGENT, " any idea?"]);
      await expectReason(scene, question, "joined");
      const owed = expect.stringMatching(new RegExp(`Answer it in this turn[^]*${mark}`, "u"));
      expect(turnsWith(scene, mark)).toMatchObject([{ turn: owed }]);

      const thanks = await room.say(theo, "thanks Juno!", { replyTo: answer });
      await expectReason(scene, thanks, "closing");
      const marks = (): string[] =>
        room.reactions().flatMap((it) => (it.messageId === thanks.id ? it.emoji : []));
      if (scene.can("reactions")) {
        await waitUntil("a thumb", () => marks().some((emoji) => THUMBS_UP.test(emoji)));
        expect(marks()).toHaveLength(1);
      }
      expect(room.replies()).toHaveLength(1);
    },
  },
  {
    title: "a tag overtakes a classifier that is still at work, and its pieces share one more turn",
    async run(scene) {
      const { room, mark, provider } = scene;
      const verdict = Promise.withResolvers<undefined>();
      slowLines.set(`${mark} bakery`, verdict.promise);
      const unsure = await room.say(ines, `has anybody seen the queue at the ${mark} bakery?`);
      await provider.classifier.waitForRequest(`${mark} bakery`);
      // Several channels deliver lines of the same moment in any order, so each waits for the last.
      await room.say(theo, [AGENT, " take your time"]);
      await waitUntil("the call", () => logged(scene, "triage-gate decision", "speak").length > 0);
      const pieces = [`trains to ${mark}burg`, "Saturday morning"] as const;
      await held(scene, room, theo, pieces[0]);
      await room.say(theo, pieces[1]);
      await room.nextReply("Noted.");
      verdict.resolve(undefined);
      await expectReason(scene, unsure, "classifier_false");

      await room.nextReply("Noted.");
      const together = expect.stringMatching(inARow(pieces));
      expect(turnsWith(scene, `${mark}burg`)).toMatchObject([{ turn: together }]);
      expect(room.replies()).toHaveLength(2);
    },
  },
  {
    title: "an owner snoozes the room by command, and in plain words",
    async run(scene) {
      const { room, mark } = scene;
      await room.order("/triage snooze 30m", "keep quiet here for 30 minutes");
      await expectReason(scene, await room.say(theo, questionOn(mark)), "snoozed");
      await room.order("Juno, you can talk again", "join in again");
      await expectReason(
        scene,
        await room.say(theo, "has anybody seen my keys?"),
        "classifier_false",
      );
      await room.order("Juno, be quiet for an hour", "keep quiet here for 1 hour");
      const again = await room.decision("triage-gate", await room.say(ines, questionOn(mark)));
      expect(again.reason).toBe("snoozed");
      expect(room.replies()).toHaveLength(3);
    },
  },
  {
    title: "a question from hours ago is skipped, and a call as old is answered",
    needs: ["dated_lines"],
    async run(scene) {
      const { room, mark } = scene;
      const at = Date.now() - 3 * 3_600_000;
      await expectReason(scene, await room.say(theo, questionOn(mark), { at }), "stale");
      await room.answered(ines, "Juno, is it raining?", { at: at + 60_000 });
    },
  },
];
