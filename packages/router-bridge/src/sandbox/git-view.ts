import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../git/run.ts";
import { expandHome } from "../process/environment.ts";
import { holdsLogin, type StandIn } from "./stand-ins.ts";

/** Includes are read already, and signing needs keys that a job does not have. */
const LEFT_OUT = /^include(?:if)?\.|^credential\.|\.gpgsign$/u;
const NAMES_A_FILE =
  /^(?:core\.(?:excludesfile|attributesfile)|commit\.template|init\.templatedir)$/u;
/** git-lfs stores a copy of each file that it reads, even for `git status`. */
const LFS_STORAGE: Setting = { scope: "global", key: "lfs.storage", value: "/tmp/git-lfs" };

interface Setting {
  readonly scope: string;
  readonly key: string;
  readonly value: string;
}

/** What git needs in a sandbox to behave as it does for the owner. */
export interface GitView {
  /** The owner's settings, without logins, as the text of a `.gitconfig`. */
  readonly userConfig: string;
  readonly readable: readonly string[];
  readonly standIns: readonly StandIn[];
  readonly hooks: string | undefined;
  /** Relative to the repository's root, unless one has been moved. */
  readonly submodules: readonly string[];
}

/** Without git there is nothing to prepare. */
async function ask(cwd: string, args: readonly string[]): Promise<string> {
  const output = await run("git", args, { cwd }).catch(() => undefined);
  return output?.code === 0 ? output.stdout : "";
}

/** Nothing outside a repository. */
export async function gitFolders(cwd: string): Promise<{ commonDir?: string; hooks?: string }> {
  const asked = ["--path-format=absolute", "--git-common-dir", "--git-path", "hooks"];
  const [commonDir, hooks] = (await ask(cwd, ["rev-parse", ...asked])).split("\n").filter(Boolean);
  return { commonDir, hooks };
}

async function settingsAt(cwd: string): Promise<Setting[]> {
  const listed = await ask(cwd, ["config", "--list", "--show-scope", "-z"]);
  return [...listed.matchAll(/(\w+)\0([^\n\0]+)(?:\n([^\0]*))?\0/gu)].map(
    ([, scope = "", key = "", value = "true"]) => ({ scope, key, value }),
  );
}

const isLogin = ({ key, value }: Setting): boolean => holdsLogin(`${key}=${value}`);
const quoted = (text: string): string =>
  `"${text.replace(/["\\]/gu, "\\$&").replaceAll("\n", "\\n")}"`;

function configText(settings: readonly Setting[]): string {
  const kept = settings.filter((setting) => !LEFT_OUT.test(setting.key) && !isLogin(setting));
  const entries = kept.map(({ key, value }) => {
    const [section, ...rest] = key.split(".");
    const name = rest.pop();
    const subsection = rest.length > 0 ? ` ${quoted(rest.join("."))}` : "";
    return `[${section}${subsection}]\n\t${name} = ${quoted(value)}\n`;
  });
  return entries.join("");
}

/** git ignores an alternate that is the repository itself, while git-lfs looks for objects beside it. */
function lfsReference(commonDir: string): StandIn[] {
  const path = join(commonDir, "objects/info");
  if (!existsSync(join(commonDir, "lfs/objects")) || !existsSync(path)) return [];
  const file = join(path, "alternates");
  const others = existsSync(file) ? readFileSync(file, "utf8") : "";
  return [{ path, file: "alternates", text: `${join(commonDir, "objects")}\n${others}` }];
}

export async function gitView(folder: string): Promise<GitView> {
  const [settings, { commonDir, hooks }] = await Promise.all([
    settingsAt(folder),
    gitFolders(folder),
  ]);
  const user = settings.filter(({ scope }) => scope === "global");
  const local = settings.filter(({ scope }) => scope === "local");
  const named = user.filter(({ key }) => NAMES_A_FILE.test(key)).map(({ value }) => value);
  const files = [...named, "~/.config/git/ignore", "~/.config/git/attributes"].map(expandHome);
  const standIns = commonDir ? lfsReference(commonDir) : [];
  if (commonDir && local.some(isLogin)) {
    standIns.push({ path: join(commonDir, "config"), text: configText(local) });
  }
  return {
    userConfig: configText([...user, LFS_STORAGE]),
    readable: files.filter((path) => path.startsWith("/")),
    standIns,
    hooks,
    submodules: local.flatMap(({ key }) => /^submodule\.(.+)\.url$/u.exec(key)?.[1] ?? []),
  };
}
