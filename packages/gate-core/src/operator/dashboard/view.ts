import type { GateRuntime } from "../../gate/runtime.ts";
import type { Html } from "../report/html.ts";
import type { ToolRequest } from "../request.ts";
import type { Room } from "../rooms.ts";
import type { Query } from "./query.ts";

/** What is asked of the page, and what the one who asks can do with it. */
export interface Screen {
  readonly query: Query;
  /** A press changes things. Otherwise each change is shown as a command. */
  readonly canAct: boolean;
  /** The host's frame blocks links. */
  readonly canOpenLinks: boolean;
  /** Every running gate, in the order in which they are asked. */
  readonly gates: readonly GateRuntime[];
}

export interface ViewRequest extends ToolRequest, Screen {
  /** The chosen room. */
  readonly room?: Pick<Room, "id" | "name">;
}

/** What a gate adds to `stats` and to the report. */
export interface OwnFigures {
  readonly title: string;
  readonly lines: readonly string[];
  /** More fields for `--json`. */
  readonly data: object;
  /** What the work that it counts has cost. */
  readonly usd: number;
}

/** One screen of the dashboard. */
export interface View {
  readonly label: string;
  /** Where several gates have it: draw it for each of them, for one that the reader chooses, or once. */
  readonly drawnFor: "each" | "chosen" | "any";
  /** It is about one room, so one is always chosen. */
  readonly needsRoom?: true;
  /** The choice of a period means nothing to it. */
  readonly isTimeless?: true;
  draw(request: ViewRequest): Html | Promise<Html>;
  /** All that its buttons may do, by a command's first word. Each returns what to tell the reader. */
  readonly actions: Readonly<Record<string, (request: ViewRequest) => string | Promise<string>>>;
  figures?(request: ToolRequest): Promise<OwnFigures>;
}

export type Views = Readonly<Record<string, View>>;

// Declared here, since the gates' own layer knows nothing of the operator's tools.
declare module "../../gate/gate.ts" {
  interface GateLogic {
    /** The gate's own screens, loaded on first use. */
    views?(): Promise<Views>;
  }
}
