import { Refusal } from "../workspace/refusal.ts";
import type { Branch } from "./branch.ts";
import { answerOf, git, linesOf } from "./run.ts";

/** `git@host:owner/name.git` and `https://host/owner/name`. */
const HOSTED =
  /^(?:(?:https?|ssh|git):\/\/(?:[^/]+@)?([\w.-]+)(?::\d+)?\/|(?:[^/@]+@)?([\w.-]+):)([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/u;

interface Project {
  readonly host: string;
  readonly owner: string;
  readonly name: string;
}

interface Remote {
  readonly name: string;
  /** Absent where its address is no forge's. */
  readonly project?: Project;
}

/** Where a branch is pushed, and where its pull request is opened. They differ for a fork. */
export interface Route {
  readonly source: Remote;
  readonly target: Remote;
  /** What the target calls the owner's branch. */
  readonly base: string;
}

function projectAt(address = ""): Project | undefined {
  const [, longHost, shortHost, owner, name] = HOSTED.exec(address) ?? [];
  const host = longHost ?? shortHost;
  return host && owner && name ? { host, owner, name } : undefined;
}

const areForks = (a?: Project, b?: Project): boolean =>
  a !== undefined && a.host === b?.host && a.name === b.name && a.owner !== b.owner;

export async function routeOf({ owner, base }: Branch): Promise<Route> {
  const setting = (key: string): Promise<string | undefined> => answerOf(owner, ["config", key]);
  const remotes = await Promise.all(
    linesOf(await git(owner, ["remote"])).map(async (name) => ({
      name,
      project: projectAt(await setting(`remote.${name}.url`)),
    })),
  );
  if (remotes.length === 0) {
    throw new Refusal(
      `${owner.root} has no remote. Fix: Add one with git remote add, or send /router merge.`,
    );
  }
  const first = (...names: (string | undefined)[]): Remote | undefined =>
    names.flatMap((name) => remotes.filter((remote) => remote.name === name))[0];
  const tracked = await setting(`branch.${base}.remote`);
  const chosen = first(
    await setting(`branch.${base}.pushRemote`),
    await setting("remote.pushDefault"),
    "fork",
  );
  const own = remotes.filter(({ name }) => name !== "upstream");
  const likely = first(tracked === "upstream" ? undefined : tracked, "origin") ?? own[0];
  // Two copies of one project, and nothing says which is the owner's.
  const isInDoubt = own.some(({ project }) => areForks(project, likely?.project));
  const source = chosen ?? (isInDoubt ? undefined : likely);
  if (!source) {
    throw new Refusal(
      `I cannot tell which remote is yours to push to. Fix: Run git config remote.pushDefault with its name in ${owner.root}.`,
    );
  }
  const parent = remotes.find(({ project }) => areForks(project, source.project));
  const isOwn = tracked === undefined || tracked === source.name;
  const target = first("upstream", isOwn ? parent && "origin" : tracked) ?? source;
  const pushAddress = await setting(`remote.${source.name}.pushurl`);
  const merges = target.name === tracked ? await setting(`branch.${base}.merge`) : undefined;
  return {
    source: { ...source, project: projectAt(pushAddress) ?? source.project },
    target,
    base: merges?.replace(/^refs\/heads\//u, "") ?? base,
  };
}
