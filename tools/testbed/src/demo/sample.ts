import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ines, juno, mara, otto, theo } from "../cast.ts";
import { createFakeRouter } from "../fake-router/index.ts";
import { builtPlugin, decisionOn } from "../gates.ts";
import { initRepository } from "../support/repository.ts";
import type { Testbed } from "../testbed.ts";
import { compare, type ScriptLine } from "./comparison.ts";
import { playPolite } from "./polite.ts";
import { aside, heading, printLine, printReply, printUse, verdictOf } from "./print.ts";
import { GATED_CHAT, onStage, POLITE_CHAT, roomsOff, UNGATED_CHAT } from "./stage.ts";
import { playTeam, ROLES } from "./team.ts";

const CODE_CHAT = -1004;

const FAMILY: readonly ScriptLine[] = [
  { from: theo, text: "running ten minutes late" },
  { from: ines, text: "no worries" },
  { from: theo, text: "👍" },
  { from: ines, text: "Theo, did you take the keys?" },
  { from: theo, text: "yes, got them" },
  { from: ines, text: "Juno found us a nice place last time" },
  { from: theo, text: "let's do Luigi's tonight" },
  { from: mara, text: "Juno, book that", reply: "Luigi's has a table at 7 or 8. Which one?" },
  { from: mara, text: "8", reply: "Booked for 8, three people." },
  { from: mara, text: "make it four people please", reply: "Changed to four." },
  { from: ines, text: "Theo, bring a coat" },
  { from: theo, text: "🙄" },
];

const CODE: readonly ScriptLine[] = [
  { from: mara, text: "Otto, can you fix dinner?", reply: "I can only suggest a recipe." },
  { from: mara, text: "Otto, fix the null check in src/cart.ts" },
  { from: mara, text: "show me the diff" },
  { from: mara, text: "looks good, merge it" },
];

const CART = "export const total = (cart) => cart.sum;\n";
const FIX_CART =
  "[sh sed -i.old 's/cart.sum/cart?.sum ?? 0/' src/cart.ts; rm src/cart.ts.old] [say An empty cart now costs 0.]";

function makeRepository(cwd: string): void {
  const git = initRepository(cwd);
  mkdirSync(join(cwd, "src"));
  writeFileSync(join(cwd, "src/cart.ts"), CART);
  git("add", ".");
  git("commit", "--quiet", "--message=Add the cart");
}

async function playCode({ telegram, provider, gateway }: Testbed): Promise<void> {
  const chat = telegram.group({ id: CODE_CHAT, bots: [otto.bot] });
  provider.main.reset();
  chat.say(mara, "/router on");
  printLine(mara.name, "/router on");
  printReply(otto.name, (await chat.nextReply()).text);
  for (const { from, text, reply = "" } of CODE) {
    provider.main.answer(reply);
    const decision = await decisionOn(gateway, "router-bridge", chat.say(from, text), otto.id);
    printLine(from.name, text, verdictOf(decision));
    printReply(otto.name, (await chat.nextReply()).text);
  }
  printUse("All four", provider.main.requests);
}

export async function playSample(model: string | undefined): Promise<void> {
  const router = createFakeRouter();
  const shop = join(router.folder, "shop");
  makeRepository(shop);
  router.addToTasks(FIX_CART);
  const [provider, ...modelId] = model?.split("/") ?? [];
  const participation = builtPlugin("participation-gate", {
    mode: "enforce",
    agentDescription: ROLES,
    ...(model === undefined
      ? { whenUnsure: "local" }
      : { classifier: modelId.length > 0 ? { provider, model: modelId.join("/") } : { model } }),
    rooms: roomsOff([GATED_CHAT, UNGATED_CHAT, CODE_CHAT, POLITE_CHAT]),
  });
  const morePlugins = [
    participation,
    builtPlugin("router-bridge", {
      routerCommand: router.command,
      repos: { shop },
      workspace: "worktree",
    }),
  ];
  try {
    await onStage({ model, agents: [juno, otto], morePlugins }, async (testbed) => {
      heading("1. triage-gate: Juno listens to a family chat");
      await compare(testbed, juno, FAMILY);
      heading("2. triage-gate, polite: people answer first, and thanks needs no turn");
      await playPolite(testbed);
      heading("3. participation-gate: Juno and Otto share a room");
      await playTeam(testbed);
      heading("4. router-bridge: Otto hands code to a coding agent");
      aside(
        "Stand-in: the router CLI, which is a real subprocess with a scripted edit. git is real.",
      );
      await playCode(testbed);
      aside(
        `src/cart.ts on main is now: ${readFileSync(join(shop, "src/cart.ts"), "utf8").trim()}`,
      );
    });
  } finally {
    router.remove();
  }
}
