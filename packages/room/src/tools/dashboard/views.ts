import type { Views } from "@openclaw-gates/gate-core/tools";
import { TRY } from "./try.ts";
import { TUNE } from "./tune.ts";

/** What the room gates add to the dashboard. */
export const ROOM_VIEWS: Views = { tune: TUNE, try: TRY };
