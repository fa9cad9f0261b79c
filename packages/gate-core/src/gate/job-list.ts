import type { Place } from "../model/place.ts";

export interface JobSummary {
  readonly id: string;
  readonly place: Place;
  /** When it was asked for. */
  readonly at: number;
  readonly state: "active" | "done" | "failed" | "stopped";
  /** The state in plain words: `Waiting for its turn`. */
  readonly status: string;
  readonly durationMs?: number;
  /** Chat text, while the gate still has it. */
  readonly task?: string;
  readonly report?: string;
  readonly branch?: string;
}

/** How a gate shows its jobs on the dashboard. */
export interface JobList {
  /** The newest first. */
  list(): readonly JobSummary[];
  /** A unified diff that is fit to show. Nothing if no changes of that job are kept. */
  diff(id: string): Promise<string | undefined>;
}
