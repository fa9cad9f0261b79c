/** Core's layers, from the top. A folder imports only from the rows above its own. */
const LAYERS = [
  ["model"],
  ["text"],
  ["providers", "store", "channels"],
  ["reading"],
  ["pipeline"],
  ["learning"],
  ["conversation"],
  ["gate"],
  ["steps"],
  ["testing"],
  ["operator"],
  ["host"],
];

const CORE = "^packages/gate-core/src/";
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
    name: "plugins-use-public-entry-points",
    from: { path: "^(packages|examples)/(?!gate-core)([^/]+)/" },
    to: { path: "^packages/", pathNot: ["^packages/$2/", `${CORE}(testing/)?index\\.ts$`] },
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
