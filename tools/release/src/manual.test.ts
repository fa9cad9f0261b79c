import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { expect, test } from "vitest";
import { folderOf, PACKAGES, readPackageJson, ROOT } from "./workspace.ts";

const PAGES = globSync(
  ["*.md", "docs/*.md", "{packages,examples,tools}/*/README.md", "tools/*/examples/*/README.md"],
  { cwd: ROOT },
);

const proseOf = (path: string) => readFileSync(path, "utf8").replace(/^ *```[^]*?^ *```/gmu, "");

/** As GitHub makes them from headings. */
function anchorsOf(path: string) {
  return [...proseOf(path).matchAll(/^#+ (.+)$/gmu)].map(([, heading = ""]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function linksOf(path: string) {
  return [...proseOf(path).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/gu)].map(
    ([link, file, anchor]) => ({
      link,
      target: file ? resolve(dirname(path), file) : path,
      anchor,
    }),
  );
}

test("every relative link and anchor in the manual resolves", () => {
  const links = PAGES.flatMap((page) =>
    linksOf(join(ROOT, page)).map((link) => ({ page, ...link })),
  );
  const broken = links.filter(
    ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(links.filter(({ anchor }) => anchor)).not.toEqual([]);
  expect(broken.map(({ page, link }) => `${page}: ${link}`)).toEqual([]);
});

test.each(PACKAGES)("the README of %s links only to what its tarball holds", (id) => {
  const folder = folderOf(id);
  const shipped = ["README.md", ...(readPackageJson(folder).files ?? [])];
  const targets = linksOf(join(folder, "README.md")).map(({ target }) => relative(folder, target));
  expect(targets.filter((target) => !shipped.includes(target))).toEqual([]);
});
