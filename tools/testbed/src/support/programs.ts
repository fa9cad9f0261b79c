import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Package managers put daemons here, which an ordinary user's PATH leaves out. */
const DAEMON_FOLDERS = ["/usr/sbin", "/usr/local/sbin", "/opt/homebrew/sbin"];

function findProgram(name: string, env: NodeJS.ProcessEnv): string | undefined {
  return [...(env["PATH"]?.split(delimiter) ?? []), ...DAEMON_FOLDERS]
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

export function requireProgram(name: string, env = process.env): string {
  const path = findProgram(name, env);
  if (path === undefined) throw new Error(`${name} is not installed: apt-get install ${name}`);
  return path;
}

/**
 * For `describe.runIf(hasProgram("ngircd"))`. A missing program prints a notice, or throws when
 * GATES_REQUIRE_TOOLS=1, so that CI cannot pass by skipping.
 */
export function hasProgram(name: string, env = process.env): boolean {
  if (env["GATES_REQUIRE_TOOLS"] === "1") requireProgram(name, env);
  if (findProgram(name, env) !== undefined) return true;
  process.stderr.write(`Skipping the tests that need ${name}, which is not installed.\n`);
  return false;
}
