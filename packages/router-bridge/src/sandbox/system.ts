import { join } from "node:path";
import { type Mount, mountsOf, realPaths } from "./mounts.ts";

/** Everything else is absent, so that a secret in an unforeseen place stays out too. */
const SYSTEM = [
  ..."/usr /bin /sbin /lib /lib32 /lib64 /etc /opt /nix /snap /home/linuxbrew".split(" "),
  "/sys/devices/system/cpu",
];
/** The name servers' file is often a link into /run. */
const LINKED = ["/etc/resolv.conf"];
/** Root may read these even without its capabilities. */
const SYSTEM_SECRETS =
  "/etc/shadow /etc/shadow- /etc/gshadow /etc/gshadow- /etc/ssh /etc/ssl/private".split(" ");
const USER_SECRETS =
  ".ssh .gnupg .aws .azure .kube .docker .netrc .npmrc .git-credentials .config/gh .config/gcloud".split(
    " ",
  );
/** Version managers put only shims on the PATH, and keep the compilers here. None holds a login. */
const TOOLCHAINS = [
  ".rustup .pyenv .rbenv .nodenv .goenv .asdf .volta .nvm .sdkman/candidates .tool-versions",
  ".local/share/mise .local/share/uv/python .config/mise/config.toml .cache/ms-playwright",
].flatMap((names) => names.split(" "));

export function isInSystem(path: string): boolean {
  return SYSTEM.some((folder) => path.startsWith(`${folder}/`));
}

/** What any build needs of the machine. */
export function systemMounts(home: string): Mount[] {
  const toolchains = TOOLCHAINS.map((name) => join(home, name));
  return mountsOf("read", [...SYSTEM, ...realPaths(LINKED), ...toolchains]);
}

export function secretPaths(home: string): string[] {
  return [...SYSTEM_SECRETS, ...USER_SECRETS.map((name) => join(home, name))];
}
