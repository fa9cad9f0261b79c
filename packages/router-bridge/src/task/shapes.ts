/** Marks of source code that hold in any human language. Every repetition is bounded. */
export const CODE_SHAPES = {
  sourceFile:
    /[\w\]](?<!\b(?:[Nn]ode|[Nn]ext|[Vv]ue|[Rr]eact|[Nn]uxt|[Tt]hree|[Ee]xpress))\.(?:[cm]?[jt]sx?|py|rb|rs|go|java|kt|swift|cpp|cc|hpp|cs|php|sh|sql|s?css|vue|svelte|ya?ml|toml|json|tf|exs?|lua|dart|scala|proto|gradle)\b/,
  path: /\b(?:src|lib|tests?|packages|apps?|api|pkg|cmd|utils|components|scripts|docs|internal)\/\w/,
  inlineCode: /`[^`\n]{1,80}`/,
  fence: /```/,
  camelCase: /\b[a-z]{2,20}[A-Z][a-z]{2}/,
  pascalCase: /\b[A-Z][a-z]{2,20}[A-Z][a-z]{2}/,
  snakeCase: /[A-Za-z]{2}_[A-Za-z]{2}/,
  call: /\w\((?:\)|\w{1,20}[,=:.])/,
  member: /[a-z]{2}(?:\.(?!com|org|net|edu|gov)|::|->)[a-z_]{3}/,
  flag: /(?:^|\s)--[a-z]{2}/,
  operator: /=>|[=!]==?|&&|\|\||\+=|>>>|[{;]\n|<\/\w|\/>/,
  definition: /\b(?:def|function|func|fn) \w{1,60} ?\(|#include|\bpublic (?:static|class)\b/,
  exception: /[a-z](?:Error|Exception|Warning)\b|\bTraceback\b/,
  commitPrefix: /^(?:feat|fix|refactor|perf|test|chore|ci|build)(?:\([\w./-]{1,30}\))?!?: /,
  markup: /\dpx\b|\b(?:class|id)[ =]['"`]|[\s(][.#][a-z]{2,20}-[a-z]/,
  tracker: /\b(?:pr|mr|issue) ?#?\d|\/(?:pull|issues)\/\d/i,
} as const;
