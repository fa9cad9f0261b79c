export { commitReleaseRef } from "./release-ref.ts";
export { run } from "./support.ts";
export { pack } from "./tarball.ts";
export { PLUGINS } from "./workspace.ts";
