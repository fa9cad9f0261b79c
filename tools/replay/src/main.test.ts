import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { jsonl } from "../../../packages/gate-core/src/operator/replay/replay.test-support.ts";
import {
  chatReply,
  mockProvider,
} from "../../../packages/gate-core/src/providers/mock-provider.test-support.ts";
import root from "../../../package.json" with { type: "json" };
import { answerToProbe } from "./replay.test-support.ts";

const ROOM = [
  { sender: "Mara", text: "Juno, what is the weather tomorrow?" },
  { sender: "Juno", text: "For which town?", self: true },
  { sender: "Mara", text: "Porto" },
  { sender: "Theo", text: "morning all" },
  { sender: "Ines", text: "Theo: did you take the keys?" },
  { sender: "Theo", text: "Ines: haha sorry, I knew you would ask" },
  { sender: "Ravi", text: "does anyone know when the pharmacy shuts?" },
];

/** Runs the root script as pnpm does: in the root, with the user's folder in INIT_CWD. */
async function script(file: string, argv: string[], env = {}): Promise<Record<string, string>[]> {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [...root.scripts.replay.split(" ").slice(1), ...argv, "--json", "room.jsonl"],
    {
      cwd: join(import.meta.dirname, "../../.."),
      env: { npm_lifecycle_event: "replay", INIT_CWD: dirname(file), HOME: dirname(file), ...env },
    },
  );
  return stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line) as Record<string, string>);
}

describe.each(["triage", "participation"])("replay %s", (gate) => {
  it("answers what is for the agent, skips what is not, asks about the rest, and writes nothing", async () => {
    const file = jsonl(...ROOM);
    const rows = await script(file, [gate]);
    const verdicts = Object.fromEntries(rows.map(({ id, verdict }) => [id, verdict]));
    expect(verdicts).toMatchObject({ 1: "speak", 3: "speak", 5: "skip", 6: "skip", 7: "ask" });
    expect(rows.map((row) => row.file)).toEqual(Array(6).fill("room.jsonl"));
    expect(readdirSync(dirname(file))).toEqual(["room.jsonl"]);
  });

  it("changes no verdict or score for other labels or other later lines", async () => {
    const plain = await script(jsonl(...ROOM), [gate, "--local"]);
    const notes = { label: "directed", why: "reply", answered: true, replyTo: ["2"] };
    const changed = jsonl(
      ...ROOM.map((line) => ({ ...line, ...notes })),
      { sender: "Juno", text: "At six, Ravi.", self: true, to: ["Ravi", "Theo"] },
      { sender: "Porto", text: "thanks" },
    );
    expect((await script(changed, [gate, "--local"])).slice(0, -1)).toEqual(plain);
    expect(new Set(plain.map(({ verdict }) => verdict))).toEqual(new Set(["speak", "skip"]));
  });
});

describe("the root script", () => {
  it("replays the router", async () => {
    const file = jsonl(
      { text: "Fix the failing test in src/auth/login.ts and open a pull request" },
      { text: "what should I cook tonight?" },
    );
    const rows = await script(file, ["router", "--local"]);
    expect(rows.map(({ verdict }) => verdict)).toEqual(["delegate", "native"]);
  });

  it("asks the model that --model names, about the unsure lines only", async () => {
    const toProbe = ({ messages: [system, input] }) =>
      answerToProbe({ system: system.content, input: input.content });
    const { url, requests } = await mockProvider(({ body }) => chatReply(toProbe(body) ?? "SKIP"));
    const rows = await script(jsonl(...ROOM), ["triage", "--model", "mine/small"], {
      MINE_BASE_URL: url,
    });
    expect(rows.at(-1)).toMatchObject({ verdict: "skip", reason: "classifier_false" });
    expect(requests.filter(({ body }) => !toProbe(body))).toHaveLength(
      rows.filter(({ reason }) => reason === "classifier_false").length,
    );
    expect(requests[0]?.body.model).toBe("small");
  });

  it("wants a gate's name first", async () => {
    await expect(script(jsonl(), ["constructor"])).rejects.toMatchObject({ code: 2, stdout: "" });
  });
});
