import { existsSync } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { parseEnv } from "node:util";

/** Deep enough for `apps/web/.env.local`, and bounded, since the folder may be a whole home. */
const MAX_DEPTH = 4;
const MAX_FOLDERS = 400;
const MAX_BYTES = 256 * 1024;

const ENV_FILE = /^(?:\.env(?:[._-].+)?|.+\.env|\.envrc|\.dev\.vars(?:\..+)?|\.flaskenv)$/iu;
const SAMPLE = /[._-](?:example|sample|template|dist)(?:\.env)?$/iu;
const NOT_OWN = /^(?:\.git|node_modules|vendor|\.?venv|target|dist|build|\.next|\.cache)$/u;
const ASSIGNMENT =
  /^[ \t]*(?:export +)?([\w.-]+)(?:[ \t]*=|: )[ \t]*(?:(["'`])(.+)\2|([^\s"'`#]\S*))[ \t]*(?:[ \t]#.*)?$/gmu;

export type Variable = readonly [name: string, value: string];

export function isEnvFile(name: string): boolean {
  return ENV_FILE.test(name) && !SAMPLE.test(name);
}

async function variablesIn(path: string): Promise<Variable[]> {
  const found = await stat(path);
  // A pipe would never end.
  if (!found.isFile() || found.size > MAX_BYTES) return [];
  const text = new TextDecoder().decode(await readFile(path)).replace(/\r\n?/gu, "\n");
  return [
    ...Object.entries(parseEnv(text)).map(([name, value = ""]): Variable => [name, value]),
    // Node ends a value at "#", keeps only a name's last value, and takes no colon. Other readers differ.
    ...[...text.matchAll(ASSIGNMENT)].map(([, name = "", , quoted, bare = ""]): Variable => [
      name,
      quoted ?? bare,
    ]),
  ];
}

/** The folders from this one's parent up to the top of its repository. */
function above(folder: string): string[] {
  const parents: string[] = [];
  for (let at = folder; !existsSync(join(at, ".git")); at = dirname(at)) {
    if (at === dirname(at)) return [];
    parents.push(dirname(at));
  }
  return parents;
}

/** What the env files hold that are in a folder, below it, or above it in its repository. */
export async function envVariables(folder: string): Promise<Variable[]> {
  const variables: Variable[] = [];
  async function visit(path: string): Promise<string[]> {
    const entries = await readdir(path, { withFileTypes: true }).catch(() => []);
    for (const { name } of entries.filter((entry) => isEnvFile(entry.name)))
      variables.push(...(await variablesIn(join(path, name)).catch(() => [])));
    return entries
      .filter((entry) => entry.isDirectory() && !NOT_OWN.test(entry.name))
      .map(({ name }) => join(path, name));
  }

  await Promise.all(above(folder).map(visit));
  let level = [folder];
  for (let depth = 0, left = MAX_FOLDERS; depth <= MAX_DEPTH; depth++) {
    const visited = level.slice(0, left);
    left -= visited.length;
    level = (await Promise.all(visited.map(visit))).flat();
  }
  return variables;
}
