import { rmSync } from "node:fs";
import { join } from "node:path";
import { git, linesOf, type Repository } from "./run.ts";

/** No clone, fetch or ordinary push carries these refs, and `git gc` spares what they name. */
export const PINS = "refs/openclaw-router";

/** Keeps objects by name under an id, which is a job's or an order's. */
export async function pin(
  owner: Repository,
  id: string,
  objects: Readonly<Record<string, string | undefined>>,
): Promise<void> {
  const lines = Object.entries(objects).flatMap(([name, object]) => {
    const ref = `${PINS}/${id}/${name}`;
    // Nobody else writes here, so a lock is one that a kill has left.
    rmSync(join(owner.commonDir, `${ref}.lock`), { force: true });
    return object === undefined ? [] : [`update ${ref} ${object}\n`];
  });
  await git(owner, ["update-ref", "--stdin"], { input: lines.join("") });
}

export async function unpin(owner: Repository, id: string): Promise<void> {
  const orders = await git(owner, ["for-each-ref", "--format=delete %(refname)", `${PINS}/${id}/`]);
  if (linesOf(orders).length > 0)
    await git(owner, ["update-ref", "--stdin"], { input: `${orders}\n` });
}
