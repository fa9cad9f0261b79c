// Packs the four packages into release/.
import { rm, stat } from "node:fs/promises";
import { relative } from "node:path";
import { pack } from "../tarball.ts";
import { PACKAGES, RELEASE, ROOT } from "../workspace.ts";

await rm(RELEASE, { recursive: true, force: true });
for (const tarball of await Promise.all(PACKAGES.map((id) => pack(id, RELEASE)))) {
  const { size } = await stat(tarball);
  console.log(`${relative(ROOT, tarball)}  ${Math.ceil(size / 1000)} KB`);
}
