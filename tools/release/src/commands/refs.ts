// Updates the branch release/<plugin> of each plugin named, or of all three.
import { pathToFileURL } from "node:url";
import { commitReleaseRef } from "../release-ref.ts";
import { inScratchFolder } from "../support.ts";
import { pack } from "../tarball.ts";
import { PLUGINS, ROOT } from "../workspace.ts";

const named = process.argv.slice(2);
const unknown = named.find((name) => !PLUGINS.some((id) => id === name));
if (unknown !== undefined) {
  console.error(
    `"${unknown}" is not a plugin. Name any of ${PLUGINS.join(", ")}, or none for all.`,
  );
  process.exit(2);
}

for (const id of PLUGINS.filter((id) => named.length === 0 || named.includes(id))) {
  const { branch, commit } = await inScratchFolder(async (folder) =>
    commitReleaseRef(ROOT, id, await pack(id, folder)),
  );
  console.log(`${branch} is at ${commit}`);
  console.log(`  try:     openclaw plugins install "git:${pathToFileURL(ROOT).href}#${branch}"`);
  console.log(`  publish: git push origin ${branch}`);
}
