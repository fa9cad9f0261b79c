import { refOf } from "./history.ts";
import { PINS } from "./pins.ts";
import { git, linesOf, type Repository } from "./run.ts";

/**
 * Gives new messages, by their trees, to commits that only the router's refs and `branches` hold.
 * Files, authors and dates stay. Returns each commit's replacement.
 */
export async function reword(
  owner: Repository,
  branches: readonly string[],
  messages: ReadonlyMap<string, string>,
): Promise<Map<string, string>> {
  const format = "--format=%(objecttype) %(objectname) %(refname)";
  const refs = linesOf(await git(owner, ["for-each-ref", format, PINS, ...branches.map(refOf)]))
    .map((line) => line.split(" "))
    .flatMap(([type, commit = "", ref = ""]) => (type === "commit" ? [{ commit, ref }] : []));
  const others = [
    ...branches.map((name) => `--exclude=${name}`),
    "--branches",
    "--tags",
    "--remotes",
  ];
  const listed = await git(
    owner,
    [
      "rev-list",
      "--topo-order",
      "--reverse",
      "--no-commit-header",
      "--format=%H %T %P",
      "--stdin",
      "--not",
      ...others,
    ],
    { input: refs.map(({ commit }) => `${commit}\n`).join("") },
  );
  const replaced = new Map<string, string>();
  for (const line of linesOf(listed)) {
    const [commit = "", tree = "", ...parents] = line.split(" ");
    const message = messages.get(tree);
    if (message === undefined && !parents.some((parent) => replaced.has(parent))) continue;
    const [header = "", ...body] = (await git(owner, ["cat-file", "commit", commit])).split("\n\n");
    const fields = header
      .replace(/(?<=^parent )\w+/gmu, (parent) => replaced.get(parent) ?? parent)
      .replace(/\ngpgsig.*(?:\n .*)*/gu, "");
    const input = `${fields}\n\n${message ?? body.join("\n\n")}\n`;
    const made = await git(owner, ["hash-object", "-t", "commit", "-w", "--stdin"], { input });
    if (made !== commit) replaced.set(commit, made);
  }
  const input = refs
    .filter(({ commit }) => replaced.has(commit))
    .map(({ commit, ref }) => `update ${ref} ${replaced.get(commit)} ${commit}\n`);
  await git(owner, ["update-ref", "--stdin"], { input: input.join("") });
  return replaced;
}
