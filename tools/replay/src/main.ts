import type { Gate } from "@openclaw-gates/gate-core";
import { runReplay, directClassifier } from "@openclaw-gates/gate-core/tools";

const GATES = new Map<string, () => Promise<Gate>>([
  ["triage", async () => (await import("../../../packages/triage-gate/src/gate.ts")).triageGate],
  [
    "participation",
    async () =>
      (await import("../../../packages/participation-gate/src/gate.ts")).participationGate,
  ],
  ["router", async () => (await import("../../../packages/router-bridge/src/gate.ts")).routerGate],
]);

const USAGE = `Usage: pnpm --silent replay <${[...GATES.keys()].join("|")}> [options] <files…>
Add --help after the gate's name for the options.
`;

const { env, stdout, stderr } = process;
const [name = "", ...argv] = process.argv.slice(2);
const load = GATES.get(name);

if (load) {
  // pnpm runs a script in the repository's root, but paths are typed from where the user stands.
  if (env.npm_lifecycle_event === "replay" && env.INIT_CWD) process.chdir(env.INIT_CWD);
  process.exitCode = await runReplay({
    gate: await load(),
    argv,
    commands: [...GATES.keys()],
    classifier: (choice) => directClassifier(choice, env),
    stdout,
    stderr,
  });
} else if (name === "--help" || name === "-h") {
  stdout.write(USAGE);
} else {
  stderr.write(`Name a gate first.\n${USAGE}`);
  process.exitCode = 2;
}
