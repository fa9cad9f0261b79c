/** Core's layers, from the top. A folder imports only from the rows above its own. */
const LAYERS = [
  ["model"],
  ["text"],
  ["providers", "store", "channels"],
  ["reading"],
  ["pipeline"],
  ["conversation"],
  ["gate"],
  ["steps"],
  ["testing"],
  ["operator"],
  ["host"],
];

const CORE = "^packages/gate-core/src/";
const ROOM = "^packages/room/src/";
const entryOf = (name) => `^packages/${name}/src/index\\.ts$`;
const PUBLIC = `${CORE}(testing/)?index\\.ts$`;
const INTERNAL = `${CORE}internal\\.ts$`;
const TOOLS = `${CORE}tools\\.ts$`;
const inCore = (folders) => `${CORE}(${folders.join("|")})/`;

const layers = LAYERS.flatMap((row, index) =>
  row.map((folder) => ({
    name: `${folder}-imports-only-from-above`,
    from: { path: inCore([folder]) },
    to: { path: CORE, pathNot: inCore([folder, ...LAYERS.slice(0, index).flat()]) },
  })),
);

const rules = [
  ...layers,
  { name: "no-cycle", from: {}, to: { circular: true } },
  {
    name: "every-folder-has-a-layer",
    from: { path: `${CORE}[^/]+/`, pathNot: inCore(LAYERS.flat()) },
    to: {},
  },
  {
    name: "chat-exports-knows-no-gate",
    from: { path: "^packages/chat-exports/" },
    to: { pathNot: "^packages/chat-exports/" },
  },
  {
    name: "the-reader-knows-no-gate",
    from: { path: "^packages/reader/" },
    to: { pathNot: "^packages/reader/" },
  },
  {
    name: "core-knows-no-room-and-no-plugin",
    from: { path: CORE },
    to: { pathNot: [CORE, entryOf("reader"), entryOf("chat-exports")] },
  },
  {
    name: "room-knows-no-plugin",
    from: { path: ROOM },
    to: { pathNot: [ROOM, entryOf("reader"), PUBLIC, INTERNAL, TOOLS] },
  },
  {
    name: "room-loads-the-tools-on-first-use",
    from: { path: ROOM, pathNot: `${ROOM}tools/` },
    to: { path: [TOOLS, `${ROOM}tools/`], dynamic: false },
  },
  {
    name: "room-gates-use-entry-points",
    from: { path: "^packages/(triage-gate|participation-gate)/" },
    to: { pathNot: ["^packages/$1/", entryOf("room"), PUBLIC, INTERNAL, TOOLS] },
  },
  {
    name: "the-router-needs-no-room",
    from: { path: "^packages/router-bridge/" },
    to: { pathNot: ["^packages/router-bridge/", PUBLIC, INTERNAL, TOOLS] },
  },
  {
    name: "examples-use-what-is-public",
    from: { path: "^examples/([^/]+)/" },
    to: { pathNot: ["^examples/$1/", PUBLIC] },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    includeOnly: "^(packages|examples)/[^/]+/src/",
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
