// ClawHub's own program checks and sends each tarball, as in the workflow. Its server is a stand-in.
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { truncateSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { run } from "./support.ts";
import { pack } from "./tarball.ts";
import { folderOf, PLUGINS, readPackageJson, ROOT } from "./workspace.ts";

vi.setConfig({ testTimeout: 180_000 });

const COMMIT = "c0ffee".padEnd(40, "0");
const scratch = mkdtempSync(join(tmpdir(), "gates-clawhub-"));
let uploaded, releases, env;

const server = createServer(async (request, response) => {
  const body = await buffer(request);
  const answer = (json) =>
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(json));
  if (request.url === "/storage") {
    uploaded = body;
    return answer({ storageId: "stored" });
  }
  if (request.headers.authorization !== "Bearer a-token") return response.writeHead(401).end();
  if (request.url === "/api/v1/whoami") return answer({ user: { handle: "maintainer" } });
  if (request.url === "/api/cli/upload-url")
    return answer({ uploadUrl: `${env.CLAWHUB_REGISTRY}/storage`, uploadTicket: "ticket" });
  if (request.url !== "/api/v1/packages") return response.writeHead(404).end();
  const form = await new Response(body, { headers: request.headers }).formData();
  releases.push(JSON.parse(form.get("payload")));
  answer({ ok: true, packageId: "p", releaseId: "r", publicationStatus: "published" });
});

beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  // Nothing else is inherited, so no login of the developer's can be used.
  env = {
    PATH: [join(import.meta.dirname, "../node_modules/.bin"), process.env.PATH].join(delimiter),
    HOME: scratch,
    CLAWHUB_SITE: url,
    CLAWHUB_REGISTRY: url,
    CLAWHUB_TOKEN: "a-token",
    GITHUB_SERVER_URL: "https://git.example.org",
    GITHUB_REPOSITORY: "us/gates",
    GITHUB_SHA: COMMIT,
    GITHUB_REF: "refs/tags/v1.0.0",
    GITHUB_REF_NAME: "v1.0.0",
  };
});
beforeEach(() => void (releases = []));
afterAll(() => {
  server.close();
  rmSync(scratch, { recursive: true });
});

const publish = (tarball: string) =>
  run("bash", [join(ROOT, ".ci/publish-to-clawhub"), tarball], { cwd: scratch, env });

/** Without a host of its own to compare with, the inspector would download the latest. */
async function inspect(folder: string) {
  const host = realpathSync(join(ROOT, "node_modules/openclaw"));
  const out = join(scratch, "report");
  const args = ["package", "validate", folder, "--openclaw", host, "--out", out];
  await run("clawhub", args, { cwd: scratch, env });
  return JSON.parse(readFileSync(join(out, "plugin-inspector-report.json"), "utf8"));
}

/** A small plugin with triage-gate's package.json, and these files over its own. */
function madeUpPlugin(files: Record<string, string>): string {
  const folder = join(mkdtempSync(join(scratch, "made-up-")), "package");
  mkdirSync(join(folder, "dist"), { recursive: true });
  const all = {
    "package.json": JSON.stringify(readPackageJson(folderOf("triage-gate"))),
    "openclaw.plugin.json": JSON.stringify({ id: "made-up", configSchema: {} }),
    "dist/index.js": "export default { register() {} };",
    ...files,
  };
  for (const [path, text] of Object.entries(all)) writeFileSync(join(folder, path), text);
  return folder;
}

async function packed(folder: string): Promise<string> {
  await run("tar", ["-czf", `${folder}.tgz`, "-C", join(folder, ".."), "package"]);
  return `${folder}.tgz`;
}

test.each(PLUGINS)("%s passes the inspector, and is sent whole under its scope", async (id) => {
  const folder = join(scratch, id);
  const tarball = await pack(id, folder);
  await run("tar", ["-xzf", tarball, "-C", folder]);
  expect(await inspect(join(folder, "package"))).toMatchObject({
    targetOpenClaw: { status: "ok" },
    summary: { breakageCount: 0, warningCount: 0 },
    issues: [],
  });

  await publish(tarball);
  expect(uploaded.equals(readFileSync(tarball))).toBe(true);
  expect(releases).toMatchObject([
    {
      name: `@openclaw-gates/${id}`,
      ownerHandle: "openclaw-gates",
      family: "code-plugin",
      version: readPackageJson(folderOf(id)).version,
      source: { repo: "us/gates", commit: COMMIT, path: `packages/${id}` },
    },
  ]);
});

test("the workflow publishes every plugin with the same script", () => {
  const workflow = readFileSync(join(ROOT, ".github/workflows/publish.yml"), "utf8");
  expect(workflow).toContain(`plugin: [${PLUGINS.join(", ")}]`);
  expect(workflow).toContain("bash .ci/publish-to-clawhub ");
});

test("a plugin that names no host version, or unpacks to over 50 MiB, is not sent", async () => {
  const json = { ...readPackageJson(folderOf("triage-gate")), openclaw: {} };
  const unversioned = madeUpPlugin({ "package.json": JSON.stringify(json) });
  await expect(publish(await packed(unversioned))).rejects.toThrow("openclaw.compat.pluginApi");

  const large = madeUpPlugin({ "model.bin": "" });
  truncateSync(join(large, "model.bin"), 50 * 2 ** 20);
  await expect(publish(await packed(large))).rejects.toThrow("50MB");
  expect(releases).toEqual([]);
});

test("the inspector reads the built code, and finds an import that the host has retired", async () => {
  const plugin = madeUpPlugin({ "dist/index.js": 'import { a } from "openclaw/plugin-sdk";' });
  const { issues } = await inspect(plugin);
  expect(issues.map(({ code }) => code)).toContain("legacy-root-sdk-import");
});
