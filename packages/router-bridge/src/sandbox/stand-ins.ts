import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Mount } from "./mounts.ts";

/** They name the registry or mirror that an install needs, and often its login too. */
const REGISTRY_SETTINGS = [".npmrc", ".config/pip/pip.conf", ".pip/pip.conf"];
const SECRET_NAME = /^[^=]*(?:token|pass(?:word|wd)?|secret|_auth|key|extraheader)\s*=/iu;
/** `ssh://git@host` names a user and no more, while over HTTP that place often holds a token. */
const LOGIN_IN_VALUE =
  /https?:\/\/[^/\s]+@|:\/\/[^/\s:]*:[^/\s]+@|(?:password|token)=\S|bearer\s/iu;

/** What a job reads in place of one of the owner's files. With `file`, a folder that holds only that. */
export interface StandIn {
  readonly path: string;
  readonly file?: string;
  readonly text: string;
}

/** For a line of the form `name=value`. */
export function holdsLogin(setting: string): boolean {
  return SECRET_NAME.test(setting) || LOGIN_IN_VALUE.test(setting);
}

/** The package managers' settings in the owner's home, without logins, for a job's home. */
export function registrySettings(ownersHome: string, home: string): StandIn[] {
  return REGISTRY_SETTINGS.filter((name) => existsSync(join(ownersHome, name))).map((name) => {
    const lines = readFileSync(join(ownersHome, name), "utf8").split("\n");
    return { path: join(home, name), text: lines.filter((line) => !holdsLogin(line)).join("\n") };
  });
}

/** Writes them into `scratch`. */
export function standInMounts(standIns: readonly StandIn[], scratch: string): Mount[] {
  return standIns.map(({ path, file = "", text }, index) => {
    const source = join(scratch, `stand-in-${index}`);
    mkdirSync(dirname(join(source, file)), { recursive: true });
    writeFileSync(join(source, file), text);
    return { kind: "read", path, source };
  });
}
