import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Proposal } from "@openclaw-gates/gate-core/internal";
import { entriesOf, run } from "../git/run.ts";

/**
 * For each language, the install that the first lockfile found calls for. Each leaves the lockfile
 * as it is. Go, Rust and Java need none, since their builds fetch what is missing.
 */
const INSTALLS: readonly Readonly<Record<string, string>>[] = [
  {
    "pnpm-lock.yaml": "pnpm install --frozen-lockfile",
    "bun.lock": "bun install --frozen-lockfile",
    "bun.lockb": "bun install --frozen-lockfile",
    ".yarnrc.yml": "yarn install --immutable",
    "yarn.lock": "yarn install --frozen-lockfile",
    "package-lock.json": "npm ci",
    "package.json": "npm install --no-package-lock",
  },
  {
    "uv.lock": "uv sync --frozen",
    "poetry.lock": "POETRY_VIRTUALENVS_IN_PROJECT=true poetry install",
    "requirements.txt": "python3 -m venv .venv && .venv/bin/pip install -r requirements.txt",
  },
  { "composer.lock": "composer install" },
];

const ENV_FILE = /^\.env(?:\.|$)|^\.dev\.vars$/u;
/** A job's tests have no need of the live system's keys. */
const FOR_PRODUCTION = /prod|staging|live/iu;

function commandFor(folder: string): string | undefined {
  const commands = INSTALLS.flatMap(
    (installs) =>
      Object.entries(installs).find(([file]) => existsSync(join(folder, file)))?.[1] ?? [],
  );
  return commands.join(" && ") || undefined;
}

/** A worktree has those that git tracks already. */
async function ignoredEnvFiles(folder: string): Promise<string[]> {
  const names = readdirSync(folder).filter(
    (name) => ENV_FILE.test(name) && !FOR_PRODUCTION.test(name),
  );
  if (names.length === 0) return [];
  const asked = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--", ...names];
  return entriesOf((await run("git", asked, { cwd: folder })).stdout);
}

/** What a fresh worktree of this repository needs before its tests can run. */
export async function proposeWorktreeSetup(
  name: string,
  folder: string,
): Promise<Proposal["changes"]> {
  const [command, copy] = [commandFor(folder), await ignoredEnvFiles(folder)];
  const steps = [
    copy.length > 0 && `copy ${copy.join(" and ")} from your checkout, for jobs to read`,
    command && `run ${command}`,
  ].filter(Boolean);
  if (steps.length === 0) return [];
  const value = { ...(command && { command }), ...(copy.length > 0 && { copy }) };
  const why = `In each new worktree of ${name}, ${steps.join(", and ")}.`;
  return [{ path: ["worktreeSetup", name], value, why }];
}
