// Turbo restores a cached build over the last one, whose chunks would stay and be packed too.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { folderOf, PLUGINS } from "../workspace.ts";

for (const id of PLUGINS) rmSync(join(folderOf(id), "dist"), { recursive: true, force: true });
