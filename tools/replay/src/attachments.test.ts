import { expect, test } from "vitest";
import {
  jsonl,
  replay,
} from "../../../packages/gate-core/src/operator/replay/replay.test-support.ts";
import { triageGate } from "../../../packages/triage-gate/src/gate.ts";
import { answerToProbe } from "./replay.test-support.ts";

test("a replay judges photos, transcripts and replies as a gateway does", async () => {
  const asked = [];
  const classifier = () => ({
    route: () => Promise.resolve({ model: "a/b", via: "a script" }),
    ask(question) {
      asked.push(question.input);
      return Promise.resolve({
        kind: "text",
        text: answerToProbe(question) ?? "SKIP",
        usage: { inputTokens: 1, outputTokens: 1 },
      });
    },
  });
  const file = jsonl(
    { sender: "Ines", text: "Theo, how was the beach?" },
    { sender: "Theo", media: "photo", replyTo: 1 },
    { sender: "Ines", text: "does anyone know where that is?", replyTo: 2 },
    { sender: "Mara", media: "voice", text: "Juno, file this receipt" },
    { sender: "Mara", media: "photo" },
  );
  const flags = ["--json", "--self", "Juno", "--model", "a/b", "--set", "skipOthers=false"];
  const { rows } = await replay([...flags, file], { gate: triageGate, classifier });
  const verdicts = rows().map(({ verdict }) => verdict);
  expect([verdicts[1], verdicts[3], verdicts[4]]).toEqual(["skip", "speak", "speak"]);
  expect(asked.at(-1)).toContain('a reply to "Theo", who wrote "[photo]"');
  expect(asked.join()).not.toContain("The chat is called");
});
