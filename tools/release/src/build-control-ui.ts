import { join } from "node:path";
import { build } from "tsup";
import { CORE, folderOf } from "./workspace.ts";

const OUT = "dist/control-ui";

/** Bundles the dashboard's page for the Control UI. Returns the manifest's `controlUi`. */
export async function buildControlUi(id: string): Promise<{ entry: string }> {
  await build({
    entry: { index: join(folderOf(CORE), "src/host/unstable/control-ui-page.ts") },
    outDir: OUT,
    // As a script, so that the module's one export can be the plugin with its own id.
    format: "iife",
    globalName: "page",
    outExtension: () => ({ js: ".js" }),
    footer: { js: `export default page.controlUiPlugin(${JSON.stringify(id)});` },
    platform: "browser",
    target: "es2022",
    config: false,
    silent: true,
    minify: true,
  });
  return { entry: `${OUT}/index.js` };
}
