import { homedir } from "node:os";
import { join } from "node:path";

/** What any program needs. The rest of the gateway's environment, its keys above all, stays behind. */
const BASICS = ["PATH", "HOME", "USER", "LOGNAME", "SHELL", "LANG", "LC_ALL", "TZ", "TMPDIR"];
const SECRET_NAME = /KEY|TOKEN|SECRET|PASS|CREDENTIAL/i;
const SHORTEST_SECRET = 8;

export type Environment = Readonly<Record<string, string>>;

export function childEnvironment(
  gateway: NodeJS.ProcessEnv,
  passed: readonly string[],
): Environment {
  return Object.fromEntries(
    [...BASICS, ...passed].flatMap((name) => {
      const value = gateway[name];
      return value === undefined ? [] : [[name, value]];
    }),
  );
}

/** Hides the keys that a child was given. Nothing is guessed from its shape, so hashes survive. */
export function secretMask(environments: readonly Environment[]): (text: string) => string {
  const secrets = environments
    .flatMap((environment) => Object.entries(environment))
    .filter(([name, value]) => SECRET_NAME.test(name) && value.length >= SHORTEST_SECRET);
  return (text) =>
    secrets.reduce((masked, [name, value]) => masked.replaceAll(value, `(${name})`), text);
}

/** No shell reads the config's paths, yet people write them with a tilde. */
export function expandHome(path: string): string {
  return path === "~" || path.startsWith("~/") ? join(homedir(), path.slice(1)) : path;
}
