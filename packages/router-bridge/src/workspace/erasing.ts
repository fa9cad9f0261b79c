import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { covers, type Erasure } from "@openclaw-gates/gate-core/internal";
import { idIn, nameFor } from "../git/branch.ts";
import { refOf, tipOf } from "../git/history.ts";
import { reword } from "../git/reword.ts";
import { git, type Repository } from "../git/run.ts";
import { senderKey } from "../jobs/order.ts";
import type { JobRecord } from "../jobs/store.ts";
import type { JobChanges } from "./records.ts";
import type { InTurn, WorkState } from "./state.ts";

type KnownJob = Pick<JobRecord, "id" | "place" | "sender" | "at">;

const plainName = (name: string): string => {
  const id = idIn(name);
  return id ? nameFor("", id) : name;
};

/** Earlier versions left it to the job's own record to say where it ran, and that is about to go. */
function fillIn({ records }: WorkState, jobs: readonly KnownJob[]): void {
  records.edit(({ changes }) => {
    for (const each of changes) {
      const job = each.place ? undefined : jobs.find(({ id }) => id === each.job);
      if (job) Object.assign(each, { place: job.place, sender: job.sender, startedAt: job.at });
    }
  });
}

/** Renames these jobs' open branches and rewords their commits. Returns the commits' replacements. */
async function eraseInGit(
  { records }: WorkState,
  owner: Repository,
  jobs: readonly JobChanges[],
  isDoomed: (name: string) => boolean,
): Promise<Map<string, string>> {
  const open = records
    .read()
    .branches.filter(
      (branch) => branch.owner.commonDir === owner.commonDir && isDoomed(branch.name),
    );
  const names = open.map(({ name }) => plainName(name));
  for (const branch of open) {
    const name = plainName(branch.name);
    if (name !== branch.name && (await tipOf(owner, branch.name)))
      await git(owner, ["branch", "--move", branch.name, name]);
    records.setBranch({ ...branch, name });
  }
  const messages = jobs.flatMap(({ job, branch, before, after, to }): [string, string][] =>
    branch && after && (after !== before || to) ? [[after, `Job ${job}`]] : [],
  );
  const replaced = await reword(owner, names, new Map(messages));
  for (const { name, gitDir } of open) {
    // Their logs quote the old name, and hold the old commits.
    const expire = ["reflog", "expire", "--expire=all"];
    if (await tipOf(owner, plainName(name))) await git(owner, [...expire, refOf(plainName(name))]);
    rmSync(join(gitDir, "logs", "HEAD"), { force: true });
  }
  return replaced;
}

/**
 * Takes task text out of branch names, commit messages and records. Every file, and the way to undo,
 * stays. Returns the new name of each branch.
 */
export async function eraseWork(
  state: WorkState,
  inTurn: InTurn,
  { person, chat }: Erasure,
  jobs: readonly KnownJob[],
): Promise<Map<string, string>> {
  const { records, folder } = state;
  const isAll = !person && chat === undefined;
  const sender = person && senderKey(person, person.id);
  const isCovered = (each: JobChanges): boolean =>
    isAll ||
    (each.place !== undefined &&
      covers({ chat }, each.place, undefined) &&
      (!person || each.sender === sender));
  // A worktree's lane ends in its room's key.
  const isInChat = (lane: string): boolean =>
    [`${chat}"]`, `${chat}:topic:`].some((end) => lane.includes(`,"${end}`));
  const isWhollyCovered = ({ lane }: { lane: string }): boolean =>
    isAll || (!person && isInChat(lane));
  fillIn(state, jobs);
  const doomedIn = (commonDir?: string): JobChanges[] =>
    records
      .read()
      .changes.filter((each) => isCovered(each) || isWhollyCovered(each))
      .filter(({ owner }) => commonDir === undefined || owner.commonDir === commonDir);
  const branches = records.read().branches.filter(isWhollyCovered);
  const names = [
    ...doomedIn().flatMap(({ branch }) => branch ?? []),
    ...branches.map(({ name }) => name),
  ];
  const renamed = new Map(names.map((name) => [name, plainName(name)]));
  const owners = new Map([...doomedIn(), ...branches].map(({ owner }) => [owner.commonDir, owner]));

  for (const owner of owners.values()) {
    await inTurn(owner, async () => {
      const doomed = doomedIn(owner.commonDir);
      const replaced = existsSync(owner.gitDir)
        ? await eraseInGit(state, owner, doomed, (name) => renamed.has(name))
        : new Map<string, string>();
      const isHere = (each: { owner: Repository }): boolean =>
        each.owner.commonDir === owner.commonDir;
      records.edit((file) => {
        for (const branch of file.branches.filter(isHere)) {
          branch.name = renamed.get(branch.name) ?? branch.name;
          branch.tip &&= replaced.get(branch.tip) ?? branch.tip;
        }
        for (const each of file.changes.filter(isHere)) {
          each.branch &&= renamed.get(each.branch) ?? each.branch;
          for (const position of [each.from, each.to])
            if (position?.commit)
              position.commit = replaced.get(position.commit) ?? position.commit;
          if (doomed.some(({ job }) => job === each.job))
            Object.assign(each, { sender: undefined, isErased: true });
        }
        file.untold = file.untold.filter(({ text }) => !names.some((name) => text.includes(name)));
      });
    });
  }
  // A damaged list cannot be searched.
  for (const name of isAll && existsSync(folder) ? readdirSync(folder) : [])
    if (name.startsWith("work.json.")) rmSync(join(folder, name), { force: true });
  return renamed;
}
