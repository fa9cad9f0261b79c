// Rewrites the config reference in each plugin's README from its schema.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { manifestOf, withConfigReference } from "../config-reference.ts";
import { folderOf, PLUGINS } from "../workspace.ts";

await Promise.all(
  PLUGINS.map(async (id) => {
    const readme = join(folderOf(id), "README.md");
    await writeFile(readme, await withConfigReference(readme, (await manifestOf(id)).configSchema));
  }),
);
