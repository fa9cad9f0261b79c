// Checks the tarballs in release/ as a consumer gets them.
import { run } from "../support.ts";
import { CORE, PACKAGES, RELEASE, tarballOf } from "../workspace.ts";

await Promise.all([
  ...PACKAGES.map((id) => run("publint", ["run", tarballOf(id, RELEASE), "--strict"])),
  run("attw", [tarballOf(CORE, RELEASE), "--profile", "esm-only"]),
]);
console.log("The tarballs pass publint, and gate-core's types resolve.");
