import { readFileSync } from "node:fs";
import * as z from "zod";

const GATE_SCRIPT = /(?:triage-gate|participation-gate|router-bridge)\S*\/dist\//u;
const GATE_GLOBAL = "<symbol openclaw-gates.";
/** V8 goes on compiling for as long as a program runs, and the gates have no say in that. */
const COMPILED = ["code", "object shape"];

const names = z.array(z.string());
/** Too long to check one by one. */
const list = <Item>(): z.ZodType<Item[]> => z.custom<Item[]>(Array.isArray);
const snapshotFile = z.object({
  snapshot: z.object({
    meta: z.object({
      node_fields: names,
      node_types: z.tuple([names], z.unknown()),
      edge_fields: z.tuple([z.literal("type"), z.literal("name_or_index"), z.literal("to_node")]),
      edge_types: z.tuple([names], z.unknown()),
    }),
  }),
  nodes: list<number>(),
  edges: list<number>(),
  strings: list<string>(),
});

interface Graph {
  readonly count: number;
  typeOf(node: number): string;
  nameOf(node: number): string;
  sizeOf(node: number): number;
  /** The references that keep something alive. */
  linksOf(node: number): { name: string; to: number }[];
}

function readGraph(path: string): Graph {
  const file = snapshotFile.parse(JSON.parse(readFileSync(path, "utf8")));
  const { nodes, edges, strings } = file;
  const { node_fields: fields, node_types: nodeTypes, edge_types: edgeTypes } = file.snapshot.meta;
  const field = (node: number, name: string): number =>
    nodes[node * fields.length + fields.indexOf(name)] ?? 0;
  const count = nodes.length / fields.length;
  const starts = [0];
  for (let node = 0, edge = 0; node < count; node += 1)
    starts.push((edge += 3 * field(node, "edge_count")));

  return {
    count,
    typeOf: (node) => nodeTypes[0][field(node, "type")] ?? "",
    nameOf: (node) => strings[field(node, "name")] ?? "",
    sizeOf: (node) => field(node, "self_size"),
    linksOf(node) {
      const links = [];
      for (let edge = starts[node] ?? 0; edge < (starts[node + 1] ?? 0); edge += 3) {
        const type = edgeTypes[0][edges[edge] ?? 0];
        const isNumbered = type === "element" || type === "hidden";
        const name = isNumbered ? "" : (strings[edges[edge + 1] ?? 0] ?? "");
        if (type !== "weak") links.push({ name, to: (edges[edge + 2] ?? 0) / fields.length });
      }
      return links;
    },
  };
}

/** The gates' functions, and what the gates share on `globalThis`. */
function gateNodes(graph: Graph): number[] {
  const follow = (node: number | undefined, name: string): number | undefined =>
    node === undefined ? undefined : graph.linksOf(node).find((link) => link.name === name)?.to;
  const isGateCode = (code: number | undefined): boolean =>
    GATE_SCRIPT.test(graph.nameOf(follow(code, "script") ?? 0));

  const found = new Set<number>();
  for (let node = 0; node < graph.count; node += 1) {
    const type = graph.typeOf(node);
    if (type === "code" && isGateCode(node)) found.add(node);
    if (type === "closure" && isGateCode(follow(node, "shared"))) found.add(node);
    if (type !== "object") continue;
    for (const { name, to } of graph.linksOf(node)) {
      if (!name.startsWith(GATE_GLOBAL)) continue;
      found.add(to);
      // Each slot of the registry too, or one that the host's work has in hand would count as the host's.
      const table = follow(to, "table");
      for (const slot of table === undefined ? [] : graph.linksOf(table)) {
        if (graph.typeOf(slot.to) === "object") found.add(slot.to);
      }
    }
  }
  if (found.size === 0) throw new Error("The snapshot holds no gate, so none was measured.");
  return [...found];
}

/** The bytes in a heap snapshot that only the gates keep alive, the host's objects among them. */
export function gateBytesIn(path: string): { data: number; compiled: number } {
  const graph = readGraph(path);
  const seen = new Uint8Array(graph.count);
  function reach(from: readonly number[]): number[] {
    const reached = [...from];
    for (const node of reached) {
      for (const { to } of graph.linksOf(node)) {
        if (!seen[to]) reached.push(to);
        seen[to] = 1;
      }
    }
    return reached;
  }

  const own = gateNodes(graph);
  for (const node of [0, ...own]) seen[node] = 1;
  // From the root, and past the gates, lies what would be alive without them.
  reach([0]);
  const bytes = { data: 0, compiled: 0 };
  for (const node of reach(own)) {
    bytes[COMPILED.includes(graph.typeOf(node)) ? "compiled" : "data"] += graph.sizeOf(node);
  }
  return bytes;
}
