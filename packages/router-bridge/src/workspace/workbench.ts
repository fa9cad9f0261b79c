import { join } from "node:path";
import {
  type Check,
  type Host,
  messageOf,
  type Place,
  type Services,
} from "@openclaw-gates/gate-core";
import type { RouterConfig } from "../config.ts";
import { commitAll, isUnmerged, removeBranch } from "../git/branch.ts";
import { type Lanes, sharedLanes } from "../jobs/lanes.ts";
import type { Order } from "../jobs/order.ts";
import { type Confine, createSandbox } from "../sandbox/sandbox.ts";
import { type ThreadBranch, WorkRecords } from "./records.ts";
import { Refusal } from "./refusal.ts";
import { REPO_SETTING, repoIn, type Site, siteAt } from "./site.ts";
import {
  LEFT_OVER,
  openShared,
  openWorktree,
  repositoryOf,
  withWorktree,
  type Workspace,
} from "./workspaces.ts";

const IDLE_MS = 24 * 3_600_000;

export interface Workbench {
  readonly lanes: Lanes;
  readonly records: WorkRecords;
  /** Holds the worktrees, and what jobs are handed. */
  readonly folder: string;
  /** A repository that the order names stays picked for its thread. */
  locate(order: Pick<Order, "agent" | "place" | "text">): Site;
  /** Call it at the job's turn in the site's lane, and keep the lane until `finish` is done. */
  prepare(
    site: Site,
    job: string,
    request: string,
    inbox: string,
  ): Promise<Workspace & { confine?: Confine }>;
  /** Does some work in a lane, and refuses while a job is in it. */
  inLane<Value>(lane: string, work: () => Promise<Value>): Promise<Value>;
  /** The branch with all that its folder holds committed. Call it in the branch's lane. */
  saved(branch: ThreadBranch): Promise<ThreadBranch>;
  end(branch: ThreadBranch, keepsBranch?: boolean): Promise<void>;
  /** Commits what a crash left in worktrees, and removes those that are idle and hold nothing new. */
  tidy(): Promise<void>;
  /** What would keep a job from starting there. */
  checks(agent: string, place?: Place): Promise<Check[]>;
}

async function check(name: string, test: () => unknown): Promise<Check[]> {
  try {
    await test();
    return [];
  } catch (error) {
    const [detail = "", fix] = messageOf(error).split(". Fix: ");
    return [{ name, status: "fail", detail, fix }];
  }
}

export function createWorkbench(config: RouterConfig, services: Services, host: Host): Workbench {
  const context = { config, settings: services.settings, host };
  const folder = join(host.stateDir, "work");
  const records = new WorkRecords(folder, services.log);
  const lanes = sharedLanes(services.registry);
  const sandbox = createSandbox(config, host);

  async function tidyBranch(known: ThreadBranch): Promise<void> {
    const cut = records.read().changes.find(({ branch, after }) => branch === known.name && !after);
    const isIdle = services.now() - known.usedAt > IDLE_MS;
    if (!cut && !isIdle) return;
    const branch = await withWorktree(known);
    const after = await commitAll(branch, LEFT_OVER);
    if (cut) records.setChanges({ ...cut, after });
    if (isIdle && !(await isUnmerged(branch))) await workbench.end(branch);
  }

  const workbench: Workbench = {
    lanes,
    records,
    folder,
    locate({ agent, place, text }) {
      const named = repoIn(config, text);
      if (named) services.settings.set(REPO_SETTING, named, place, "thread");
      return siteAt(context, agent, place);
    },
    async prepare(site, job, request, inbox) {
      try {
        await sandbox.require();
        const open = config.workspace === "worktree" ? openWorktree : openShared;
        const workspace = await open({
          site,
          job,
          request,
          records,
          folder: join(folder, "trees"),
          now: services.now(),
        });
        const { walls } = workspace;
        return {
          ...workspace,
          confine: await sandbox.around({ ...walls, readable: [...walls.readable, inbox] }),
        };
      } catch (error) {
        if (error instanceof Refusal) throw error;
        throw new Refusal(
          `its folder could not be made ready (${messageOf(error)}). Fix: Check that the disk has space.`,
        );
      }
    },
    async inLane(lane, work) {
      if (lanes.length(lane) > 0) {
        throw new Refusal(
          "a job is still at work there. Fix: Wait for it, or send /router cancel.",
        );
      }
      const place = lanes.join(lane);
      try {
        return await work();
      } finally {
        place.leave();
      }
    },
    async saved(known) {
      const branch = await withWorktree(known);
      await commitAll(branch, LEFT_OVER);
      return branch;
    },
    async end(branch, keepsBranch) {
      await removeBranch(branch, keepsBranch);
      records.setBranch(branch.lane, undefined);
    },
    async tidy() {
      for (const { lane, name } of records.read().branches) {
        const branch = records.branchAt(lane);
        if (!branch || lanes.length(lane) > 0) continue;
        await workbench
          .inLane(lane, () => tidyBranch(branch))
          .catch((error: unknown) => {
            services.log.warn(`left branch ${name.slice(-6)} as it is: ${messageOf(error)}`);
          });
      }
    },
    async checks(agent, place) {
      const site = (): Site => siteAt(context, agent, place);
      const missing = await check("working_directory", site);
      const needsGit = missing.length === 0 && config.workspace === "worktree";
      return [
        ...missing,
        ...(needsGit ? await check("repository", () => repositoryOf(site())) : []),
        ...(await check("sandbox", () => sandbox.require())),
      ];
    },
  };
  return workbench;
}
