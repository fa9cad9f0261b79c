import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

const MANIFESTS = ["package.json", "package-lock.json"];
const CACHE = resolve(import.meta.dirname, "../../../node_modules/.cache");

/** Installs the pinned agents once, outside the workspace because of their size. Returns the entry file of one. */
export function installAgent(name: "claude-agent-acp" | "codex-acp" = "claude-agent-acp"): string {
  const pins = readFileSync(join(import.meta.dirname, "package-lock.json"));
  const folder = join(
    CACHE,
    `acp-agent-${createHash("sha256").update(pins).digest("hex").slice(0, 12)}`,
  );
  const stamp = join(folder, "installed");
  if (!existsSync(stamp)) {
    mkdirSync(folder, { recursive: true });
    for (const name of MANIFESTS) copyFileSync(join(import.meta.dirname, name), join(folder, name));
    execFileSync("npm", ["ci", "--ignore-scripts", "--no-audit", "--no-fund"], {
      cwd: folder,
      stdio: "inherit",
    });
    writeFileSync(stamp, "");
  }
  return join(folder, "node_modules/@agentclientprotocol", name, "dist/index.js");
}
