import { sharedValue } from "@openclaw-gates/gate-core/internal";

/** One job at a time in each working directory, in the order of arrival. */
export interface Lanes {
  /** The jobs that run or wait there. */
  length(directory: string): number;
  /** `turn` settles when those ahead have left. A job may leave before its turn. */
  join(directory: string): { readonly turn: Promise<void>; leave(): void };
}

function createLanes(): Lanes {
  const lanes = new Map<string, (() => void)[]>();
  return {
    length: (directory) => lanes.get(directory)?.length ?? 0,
    join(directory) {
      const { promise: turn, resolve: admit } = Promise.withResolvers<undefined>();
      const enter = (): void => admit(undefined);
      function form(lane: (() => void)[]): void {
        if (lane.length === 0) lanes.delete(directory);
        else lanes.set(directory, lane);
        lane[0]?.();
      }
      form([...(lanes.get(directory) ?? []), enter]);
      return { turn, leave: () => form(lanes.get(directory)?.filter((it) => it !== enter) ?? []) };
    },
  };
}

export const sharedLanes = sharedValue(
  { name: "router.lanes", version: 1, bound: "the limits on running and queued jobs" },
  createLanes,
);
