import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Makes a repository with one commit of `a.txt` and `b.txt`. Returns a way to run git in it. */
export function initRepository(folder: string): (...args: string[]) => string {
  const git = (...args: string[]): string =>
    execFileSync(
      "git",
      [
        "-c",
        "user.name=Mara",
        "-c",
        "user.email=mara@example.com",
        "-c",
        "commit.gpgSign=false",
        ...args,
      ],
      {
        cwd: folder,
        encoding: "utf8",
      },
    ).trim();
  mkdirSync(folder, { recursive: true });
  git("init", "--quiet", "--initial-branch=main");
  for (const name of ["a", "b"]) writeFileSync(join(folder, `${name}.txt`), `${name}\n`);
  git("add", ".");
  git("commit", "--quiet", "--message=Start");
  return git;
}
