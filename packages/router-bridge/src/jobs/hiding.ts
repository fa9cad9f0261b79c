import { basename } from "node:path";
import { isEnvFile, type Variable } from "./env-files.ts";
import { MASKED } from "./showing.ts";

const SECRET_ENDING = String.raw`(?:KEY|TOKEN|SECRET|PASS(?:WORD|WD|PHRASE)?|_PWD?|CREDENTIALS?|SALT|(?<![A-Z])PIN)(?:_?\d+)?`;
const SECRET_NAME = new RegExp(`${SECRET_ENDING}$`, "iu");
/** Such as `development`, `3000` or a local address: hiding these everywhere would ruin an answer. */
const ORDINARY =
  /^(?:[a-z_-]{0,15}|[\d.]{0,11}|.{0,7}|https?:\/\/(?:localhost|127\.0\.0\.1)[:\d]*\/?|\.{1,2}\/[\w./-]*)$/u;
const NO_SECRET = /^(?:.{0,3}|true|false|null|none|\$\{?\w+\}?)$/iu;

// None of these takes in a shell's operators, so that none can hide a command from its approver.
const URL_PASSWORD = /(:\/\/[^\s:/@]{0,200}:)((?:(?!\$[({])[^\s/`;|<>"]){1,300})(?=@)/gu;
const SECRET_ASSIGNMENT = new RegExp(
  String.raw`(\b[A-Z\d_]{0,60}${SECRET_ENDING}=["']?)[^\s"'\x60$;|&<>()\\]{4,}(?![^\s"'\x60;|&<>)\\])`,
  "gu",
);
const IN_REQUEST =
  /(\bBearer |\bAuthorization: \w{1,10} |[?&][\w-]{0,30}(?:token|key|secret|password|signature)=)(?=[\w.~+/=%-]{0,99}\d)[\w.~+/=%-]{8,}/giu;
/** Also in a diff, in a string with escaped line ends, and cut short. */
const KEY_GAP = String.raw`(?:[\s"',+-]|\\[nr]){1,24}`;
const PRIVATE_KEY = new RegExp(
  String.raw`(-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----)(?:${KEY_GAP}(?:[\w+/=]{16,}|[\w/=][\w+/=]*(?=${KEY_GAP}END )))+`,
  "gu",
);

const LONG_WORD = /(?:https:\/\/|\b\d{6,}:)?[\w+/.-]{16,2000}/gu;
/** The host takes any forty letters of both cases for an AWS key, even a path or a long name. */
const FORTY_LETTERS = /(?<![\w+/-])(?=[a-z/]*[A-Z])(?=[A-Z/]*[a-z])[A-Za-z/]{40}(?![\w+/-])/gu;

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/gu, "\\$&");

/** The parts of a variable that are hidden wherever they stand. */
function secretsOf([name, value]: Variable): string[] {
  const passwords = [...value.matchAll(URL_PASSWORD)].map(([, , password = ""]) => password);
  const isSecret = SECRET_NAME.test(name) || !ORDINARY.test(value);
  const lines = value.split(/\n|\\n/u).filter((line) => line.length >= 16 && !/^-----/u.test(line));
  return [...passwords, ...(isSecret ? [value, ...lines] : [])]
    .filter((secret) => !NO_SECRET.test(secret))
    .flatMap((secret) => [
      secret,
      JSON.stringify(secret).slice(1, -1),
      encodeURIComponent(secret.toWellFormed()),
    ]);
}

function withoutValues(text: string, variables: readonly Variable[]): string {
  let shown = text;
  // One may be part of another.
  const secrets = [...new Set(variables.flatMap(secretsOf))].sort((a, b) => b.length - a.length);
  for (const secret of secrets.filter((each) => text.includes(each))) {
    const asWord = String.raw`(?<![\p{L}\p{N}])${literal(secret)}(?![\p{L}\p{N}])`;
    shown = shown.replaceAll(secret.length < 8 ? new RegExp(asWord, "gu") : secret, MASKED);
  }
  // Any other value is hidden where the file's own line is shown.
  for (const [name, value] of variables) {
    if (value === "" || !shown.includes(name)) continue;
    const line = String.raw`(\b${literal(name)} ?= ?["']?)${literal(value)}(?=["']?[ \t]*(?:#.*)?$)`;
    shown = shown.replace(new RegExp(line, "gmu"), `$1${MASKED}`);
  }
  return shown;
}

/** A patch also has the values that an env file held before. */
function withoutEnvHunks(text: string): string {
  return text
    .split(/^(?=diff --git )/mu)
    .map((part) => {
      const path = /^diff --git .* "?b\/(.*?)"?$/mu.exec(part)?.[1];
      return path && isEnvFile(basename(path))
        ? part.replace(/^((?:[+ -]|@@.*@@ )[ #]*(?:export )?[\w.]+ ?= ?).+/gmu, `$1${MASKED}`)
        : part;
    })
    .join("");
}

export interface Known {
  readonly variables: readonly Variable[];
  readonly isKey: (word: string) => boolean;
}

/** The text without the values of env files, passwords in URLs, and whatever has a key's shape. */
export function hideSecrets(text: string, { variables, isKey }: Known): string {
  const verdicts = new Map<string, boolean>();
  return withoutValues(withoutEnvHunks(text.replace(PRIVATE_KEY, `$1 ${MASKED}`)), variables)
    .replace(URL_PASSWORD, `$1${MASKED}`)
    .replace(IN_REQUEST, `$1${MASKED}`)
    .replace(SECRET_ASSIGNMENT, `$1${MASKED}`)
    .replace(LONG_WORD, (word) => {
      // A diff's mark and a sentence's full stop are no part of a key.
      const [, mark = "", bare = "", stop = ""] = /^([+-]?)(.*?)(\.?)$/u.exec(word) ?? [];
      if (!verdicts.has(bare)) verdicts.set(bare, isKey(bare.replace(FORTY_LETTERS, "")));
      return verdicts.get(bare) ? `${mark}${MASKED}${stop}` : word;
    });
}

/** Text that is still being written may end in the first half of a secret, which nothing else would find. */
export function withoutOpenEnd(text: string, { variables }: Known): string {
  const last = text.slice(-2000).split(/\s/u).at(-1) ?? "";
  const begins = (secret: string): boolean => {
    const at = text.lastIndexOf(secret.slice(0, 4));
    return at >= 0 && secret.startsWith(text.slice(at));
  };
  const isOpen = /=|:\/\/|^(?=.*\d)[\w-]{12,}$/u.test(last);
  return isOpen || variables.flatMap(secretsOf).some(begins)
    ? `${text.slice(0, text.length - last.length)}…`
    : text;
}
