import { join } from "node:path";
import type { Check, Host, Place, Services } from "@openclaw-gates/gate-core";
import { type Erasure, messageOf } from "@openclaw-gates/gate-core/internal";
import type { RouterConfig } from "../config.ts";
import type { Repository } from "../git/run.ts";
import { type Lanes, sharedLanes } from "../jobs/lanes.ts";
import type { Order } from "../jobs/order.ts";
import type { JobRecord } from "../jobs/store.ts";
import { createSupervisor } from "../process/supervisor.ts";
import { createSandbox } from "../sandbox/sandbox.ts";
import { createCopies } from "./copies.ts";
import { eraseWork } from "./erasing.ts";
import { endIfEmpty, expire, isIdle, keepOlderJobs } from "./expiry.ts";
import { openEntries } from "./journal.ts";
import { closeCutJobs, inSharedFolder, inWorktree, type Opened } from "./opening.ts";
import { settleOrders } from "./orders.ts";
import { WorkRecords } from "./records.ts";
import { DISK_FULL, reasonOf, Refusal } from "./refusal.ts";
import { REPO_SETTING, repoIn, type Site, siteAt } from "./site.ts";
import type { InTurn, WorkState } from "./state.ts";
import { repositoryOf } from "./workspaces.ts";

/** A job that is about to start. */
interface Starting extends Pick<JobRecord, "id" | "place" | "sender"> {
  readonly request: string;
  /** Ends a set-up command. */
  readonly signal: AbortSignal;
}

export interface Workbench extends WorkState {
  readonly lanes: Lanes;
  /** It first finishes or takes back what was cut short there. Do not call it from inside itself. */
  readonly inTurn: InTurn;
  /** A repository that the order names stays picked for its thread. */
  locate(order: Pick<Order, "agent" | "place" | "text">): Site;
  /** Call it at the job's turn in the site's lane, and keep the lane until `finish` is done. */
  prepare(site: Site, job: Starting, inbox: string): Promise<Opened>;
  /** Does some work in a lane, and refuses while a job is in it. */
  inLane<Value>(lane: string, work: () => Promise<Value>): Promise<Value>;
  /** Settles the orders, and records the jobs, that a crash or a full disk has cut short. */
  recover(): Promise<void>;
  /** Recovers, removes idle worktrees that hold nothing, and deletes what has been kept long enough. */
  tidy(): Promise<void>;
  /** Takes task text out of branches and records. Returns the new name of each branch. */
  erase(erasure: Erasure, jobs: readonly JobRecord[]): Promise<Map<string, string>>;
  /** What would keep a job from starting there. */
  checks(agent: string, place?: Place): Promise<Check[]>;
}

const turnOf = ({ commonDir }: Repository): string => `turn ${commonDir}`;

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
  const { log, registry, settings } = services;
  const context = { config, settings, host };
  const folder = join(host.stateDir, "work");
  const records = new WorkRecords(folder, log);
  const now = (): number => services.now();
  const state = { folder, records, log, now, copies: createCopies(join(folder, "copies"), now) };
  const lanes = sharedLanes(registry);
  const sandbox = createSandbox(config, host);
  // In the backends' folder, so that a set-up command that outlives a crash is ended with theirs.
  const supervisor = createSupervisor({ folder: join(host.stateDir, "processes"), log, registry });

  async function queued<Value>(lane: string, work: () => Promise<Value>): Promise<Value> {
    const place = lanes.join(lane);
    try {
      await place.turn;
      return await work();
    } finally {
      place.leave();
    }
  }

  const inTurn: InTurn = (owner, work) =>
    queued(turnOf(owner), async () => {
      await settleOrders(state, owner);
      return work();
    });

  const warn = (what: string) => (error: unknown) =>
    log.warn(`could not ${what}: ${messageOf(error)}`);

  async function recover(): Promise<void> {
    for (const { order } of openEntries(state)) {
      // Whoever has the turn settles it, and a slow order must not hold up other repositories.
      if (lanes.length(turnOf(order.owner)) > 0) continue;
      await inTurn(order.owner, () => Promise.resolve()).catch(warn(`settle order ${order.id}`));
    }
    for (const { job, lane, owner, after } of records.read().changes) {
      if (after !== undefined || lanes.length(lane) > 0) continue;
      await queued(lane, () => inTurn(owner, () => closeCutJobs(state, lane))).catch(
        warn(`record job ${job}`),
      );
    }
  }

  async function tidy(): Promise<void> {
    await keepOlderJobs(state);
    await recover();
    for (const { lane, owner, name } of records.read().branches) {
      const branch = records.branchAt(lane);
      if (!branch || lanes.length(lane) > 0 || !isIdle(state, branch)) continue;
      await queued(lane, () => inTurn(owner, () => endIfEmpty(state, lane))).catch(
        warn(`tidy branch ${name.slice(-6)}`),
      );
    }
    await expire(state);
  }

  return {
    ...state,
    lanes,
    inTurn,
    // One queue for both, so that a command waits for the chores and is not refused by them.
    recover: () => queued(`chores ${folder}`, recover),
    tidy: () => queued(`chores ${folder}`, tidy),
    erase: (erasure, jobs) => eraseWork(state, inTurn, erasure, jobs),
    locate({ agent, place, text }) {
      const named = repoIn(config, text);
      if (named) settings.set(REPO_SETTING, named, place, "thread");
      return siteAt(context, agent, place);
    },
    async prepare(site, { id: job, place, sender, request, signal }, inbox) {
      try {
        await sandbox.require();
        return await (config.workspace === "worktree" ? inWorktree : inSharedFolder)({
          ...{ state, config, supervisor, inTurn, site, request, signal },
          facts: { job, lane: site.lane, place, sender },
          around: (walls) => sandbox.around({ ...walls, readable: [...walls.readable, inbox] }),
        });
      } catch (error) {
        if (error instanceof Refusal) throw error;
        if (reasonOf(error) === DISK_FULL) throw new Refusal(DISK_FULL);
        throw new Refusal(
          `its folder could not be made ready (${messageOf(error)}). Fix: Put that right, and ask again.`,
        );
      }
    },
    async inLane(lane, work) {
      if (lanes.length(lane) === 0) return queued(lane, work);
      throw new Refusal("a job is still at work there. Fix: Wait for it, or send /router cancel.");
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
}
