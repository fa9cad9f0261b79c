/** What a phrase may be in a spoken command. */
export type OrderPart =
  | "yes"
  | "no"
  | "stop"
  | "status"
  | "undo"
  | "showChanges"
  | "runTests"
  | "pullRequest"
  | "merge"
  | "discard"
  | "carryOn"
  | "work"
  | "helper"
  | "use"
  | "avoid"
  | "leadIns"
  | "padding";
