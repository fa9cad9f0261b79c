// A real gateway, Claude's real ACP agent, git and bubblewrap. Only the model behind the agent is scripted.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFailed, test } from "vitest";
import { installAgent } from "../../acp/install.ts";
import { offline } from "../../acp/offline.ts";
import {
  builtPlugin,
  mara,
  startProvider,
  startTestbed,
  theo,
  waitUntil,
} from "../../src/index.ts";
import { hasProgram } from "../../src/support/programs.ts";
import { initRepository } from "../../src/support/repository.ts";

const CANARY = "canary-51c9";
const bash = (command) => ({
  toolCall: { name: "Bash", input: { command } },
  text: "Let me do that.",
});
const options = ["SQLite", "Postgres"].map((label) => ({ label, description: `Use ${label}` }));
const QUESTION = { question: "Which database?", header: "Database", multiSelect: false, options };

describe.runIf(hasProgram("bwrap") && hasProgram("gh"))("the workbench", () => {
  let scratch, shop, git, model, testbed, forum;
  const neverAnswered = Promise.withResolvers();

  /** Each task's steps in turn. A step is taken once the one before has had its result. */
  function stepsOf(cwd) {
    const write = (name, content) => ({
      toolCall: { name: "Write", input: { file_path: join(cwd, name), content } },
    });
    const peek = `cat ${testbed.gateway.stateDir}/openclaw.json ${scratch}/key; echo x > ${shop}/planted`;
    return {
      "store orders in db.ts": [
        { toolCall: { name: "AskUserQuestion", input: { questions: [QUESTION] } } },
        write("db.ts", "postgres\n"),
      ],
      "rename it in db.ts": [bash("echo corrected >> db.ts")],
      "add a greeting in hello.ts": [bash(`echo hello > hello.ts; ${peek}; true`)],
      "add a farewell in bye.ts": [bash("echo bye > bye.ts"), neverAnswered.promise],
      "remove the notes in a.ts": [bash("rm a.txt")],
    };
  }

  function coder({ body, prompt }) {
    if (!body.tools?.length) return "A side request.";
    const steps = stepsOf(/orking directory: (\S+)/u.exec(prompt)?.[1] ?? "");
    const messages = body.messages.map((message) => JSON.stringify(message));
    const taskIn = (text) => Object.keys(steps).findLast((task) => text.includes(task));
    const asked = messages.findLastIndex(taskIn);
    const done = body.messages.slice(asked).filter(({ role }) => role === "assistant").length;
    return steps[taskIn(messages[asked])][done] ?? "That is in place.";
  }

  beforeAll(async () => {
    scratch = mkdtempSync("/var/tmp/gates-workbench-");
    shop = join(scratch, "shop");
    git = initRepository(shop);
    git("init", "--quiet", "--bare", join(scratch, "remote.git"));
    git("remote", "add", "origin", join(scratch, "remote.git"));
    git("push", "--quiet", "origin", "main");
    writeFileSync(join(shop, ".git/info/exclude"), ".env\nbuilt/\n");
    writeFileSync(join(shop, ".env"), "PORT=3000\n");
    mkdirSync(join(scratch, "home"));
    writeFileSync(join(scratch, "key"), CANARY);
    model = await startProvider();
    model.main.answer(coder);
    const claude = {
      command: [process.execPath, installAgent()],
      env: offline(model, join(scratch, "home")),
    };
    const config = {
      harnesses: { claude },
      repos: { shop },
      workspace: "worktree",
      sandbox: "required",
      worktreeSetup: {
        shop: {
          copy: [".env"],
          command: `mkdir built; cat .env ${scratch}/key > built/seen; true`,
        },
      },
    };
    testbed = await startTestbed({ plugins: [builtPlugin("router-bridge", config)] });
    forum = testbed.telegram.group({ forum: true });
  });

  afterAll(async () => {
    await testbed?.stop();
    await model?.stop();
    rmSync(scratch, { recursive: true, force: true });
  });

  async function exchange(chat, text, answer) {
    chat.say(mara, text);
    return chat.nextReply(answer);
  }

  async function approve(chat, shown) {
    const request = await chat.nextReply(/asks permission|done|failed|not started/u);
    expect(request.text).toContain(shown);
    chat.press(mara, request, "Approve");
  }

  test("takes two threads from request to merge and push, through a crash, and undoes a third job", async () => {
    const [first, second] = [forum.topic(11), forum.topic(12)];
    onTestFailed(() =>
      console.error([first, second].map((chat) => chat.replies().map(({ text }) => text))),
    );
    expect((await exchange(first, "/router on --scope global", "Router on")).text).toBe(
      "Router on everywhere. Coding requests now go to the coding agent (router-acp).",
    );

    // Both are under way before either is let go on.
    const question = await exchange(
      first,
      "store orders in db.ts, fix it",
      /the agent asks|done|failed|not started/u,
    );
    expect(question.text).toContain("Which database?");
    const request = await exchange(second, "add a greeting in hello.ts", "asks permission");
    expect(request.text).toContain("echo hello > hello.ts; cat");
    second.press(theo, request, "Approve");
    await second.nextReply("Only an owner");
    second.press(mara, request, "Approve");
    const report = await second.nextReply("done in");
    expect(report.text).toMatch(
      /That is in place\.\n\nThe sandbox hides .*sandboxPaths.*\n\nIn shop, on branch router\/add-a-greeting.*\nhello\.ts \+1 −0\n/u,
    );
    expect(report.text).not.toContain("Let me");
    const seen = JSON.stringify(model.main.requests.map(({ body }) => body.messages));
    expect(seen).toContain("openclaw.json: No such file");
    expect(seen).not.toMatch(new RegExp(`${CANARY}|stand-in-token`, "u"));
    expect(existsSync(join(shop, "planted"))).toBe(false);
    // Set-up had the copied file in each worktree, and was inside the sandbox too.
    const roots = git("worktree", "list", "--porcelain").match(/(?<=^worktree ).*trees.*/gmu);
    expect(roots.map((root) => readFileSync(join(root, "built/seen"), "utf8"))).toEqual([
      "PORT=3000\n",
      "PORT=3000\n",
    ]);

    await exchange(first, "Postgres", "passed on");
    await approve(first, "+postgres");
    await first.nextReply("done in");
    expect(
      model.main.requests.some(({ prompt }) => /Which database\?.{1,9}Postgres/u.test(prompt)),
    ).toBe(true);
    await exchange(first, "show me the diff", "+postgres");

    // The gateway dies while the second thread's job has written a file, and is not done.
    second.say(mara, "now add a farewell in bye.ts");
    await approve(second, "bye.ts");
    await waitUntil("the job to be half done", () =>
      model.main.requests.some(({ body }) =>
        JSON.stringify(body.messages.filter(({ role }) => role === "assistant")).includes("bye.ts"),
      ),
    );
    await testbed.gateway.kill();
    await testbed.gateway.restart();
    await second.nextReply("on branch router/add-a-greeting");
    await exchange(second, "/router diff", "+bye");

    first.say(mara, "rename it in db.ts");
    await approve(first, "echo corrected");
    await first.nextReply("done in");
    first.say(mara, "remove the notes in a.ts");
    await approve(first, "rm a.txt");
    await first.nextReply("a.txt +0 −1");
    await exchange(first, "undo", "undone");
    expect(git("status", "--short") + git("log", "--format=%s")).toBe("Start");
    await exchange(first, "/router merge", "Merged");
    expect(["db.ts", "a.txt"].map((name) => readFileSync(join(shop, name), "utf8"))).toEqual([
      "postgres\ncorrected\n",
      "a\n",
    ]);

    // The real gh has no login here, and so asks no server.
    const [, branch] = /Pushed (\S+) to origin, but.*gh auth login/u.exec(
      (await exchange(second, "open a PR", "Pushed")).text,
    );
    expect(git("--git-dir", join(scratch, "remote.git"), "ls-tree", "--name-only", branch)).toBe(
      "a.txt\nb.txt\nbye.ts\nhello.ts",
    );
    expect(testbed.provider.main.requests).toEqual([]);
  }, 600_000);
});
