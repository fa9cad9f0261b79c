import {
  type Check,
  type Host,
  messageOf,
  type Place,
  type Services,
} from "@openclaw-gates/gate-core";
import type { RouterConfig } from "../config.ts";
import { type Lanes, sharedLanes } from "../jobs/lanes.ts";
import type { Order } from "../jobs/order.ts";
import type { JobRecord } from "../jobs/store.ts";
import { Refusal } from "./refusal.ts";
import { REPO_SETTING, repoIn, type Site, siteAt } from "./site.ts";

/** What a job changed. */
export interface Changes {
  readonly repository: string;
  /** Absent in a shared folder. */
  readonly branch?: string;
  /** A binary file has no lines. Absent when the folder's changes are not recorded. */
  readonly files?: readonly { path: string; added: number; removed: number; isBinary: boolean }[];
  /** Something that went wrong in recording them, with the fix. */
  readonly note?: string;
}

/** Where one job works. */
export interface Workspace {
  readonly directory: string;
  /** Records what changed, and commits it on a thread's branch. Never rejects. */
  finish(): Promise<Changes>;
}

export interface Workbench {
  readonly lanes: Lanes;
  /** A repository that the order names stays picked for its thread. */
  locate(order: Pick<Order, "agent" | "place" | "text">): Site;
  /** Call it at the job's turn in the site's lane, and keep the lane until `finish` is done. */
  prepare(site: Site, job: JobRecord, request: string): Promise<Workspace>;
  /** What would keep a job from starting there. */
  checks(agent: string, place?: Place): Promise<Check[]>;
}

export function createWorkbench(config: RouterConfig, services: Services, host: Host): Workbench {
  const context = { config, settings: services.settings, host };
  return {
    lanes: sharedLanes(services.registry),
    locate({ agent, place, text }) {
      const named = repoIn(config, text);
      if (named) services.settings.set(REPO_SETTING, named, place, "thread");
      return siteAt(context, agent, place);
    },
    prepare({ folder, name }) {
      if (config.workspace !== "shared" || config.sandbox !== "off")
        throw new Refusal("this build has no worktrees and no sandbox.");
      return Promise.resolve({
        directory: folder,
        finish: () => Promise.resolve({ repository: name }),
      });
    },
    checks(agent, place) {
      try {
        siteAt(context, agent, place);
        return Promise.resolve([]);
      } catch (error) {
        const [detail = "", fix] = messageOf(error).split(". Fix: ");
        return Promise.resolve([{ name: "working_directory", status: "fail", detail, fix }]);
      }
    },
  };
}
