const WORD = /[\p{L}\p{N}._@+/-]+/gu;
const OF_HISTORY =
  /\b(?:commit|amend|reset|switch|check(?:ed)? ?out|rebas|branch|merg|pull|cherry|revert)/iu;

/**
 * Nothing on disk tells a job's edit from one that the owner made meanwhile. So a change counts as
 * the job's where its task or its agent spoke of it, and `undo` asks about the rest.
 */
export interface Account {
  names(path: string): boolean;
  readonly namesHistory: boolean;
}

export function accountIn(text: string): Account {
  const words = (text.match(WORD) ?? []).map((word) => word.replace(/^\.\/|[./]+$/gu, ""));
  const relative = new Set(words);
  const absolute = words.filter((word) => word.startsWith("/"));
  return {
    names(path) {
      const parts = path.split("/");
      return (
        parts.some((_, at) => relative.has(parts.slice(at).join("/"))) ||
        absolute.some((word) => word.endsWith(`/${path}`)) ||
        (path.match(WORD)?.[0] !== path && text.includes(path))
      );
    },
    namesHistory: OF_HISTORY.test(text),
  };
}
