import { AsyncResource } from "node:async_hooks";

/**
 * Runs work that outlasts the plugin outside the host's scopes for it, which close with it. Without
 * this private context the host may refuse that work, and a removed gate only logs the commands.
 */
export function detached<Value>(run: () => Value): Value {
  const context: unknown = Reflect.get(globalThis, Symbol.for("openclaw.detachedAsyncContext"));
  return context instanceof AsyncResource ? context.runInAsyncScope(run) : run();
}
