import { cpSync } from "node:fs";
import { basename } from "node:path";
import { ROOT } from "./workspace.ts";

const GENERATED = new Set([".git", ".turbo", "node_modules", "dist"]);

/** Copies the workspace as a fresh clone has it: nothing installed and nothing built. */
export function copyWorkspace(target: string): void {
  cpSync(ROOT, target, { recursive: true, filter: (path) => !GENERATED.has(basename(path)) });
}
