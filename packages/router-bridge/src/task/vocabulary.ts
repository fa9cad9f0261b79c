/**
 * Model-written word classes. The scorer learns one weight for a whole class, so a term counts
 * even when no training line happens to hold it. No word decides anything alone.
 */
const CLASSES = {
  /** Seldom heard outside programming. */
  software: `api sdk cli ui repo repository codebase monorepo refactor refactoring debug debugger lint linter linting
    eslint prettier mypy ruff flake8 pylint clippy rubocop pytest unittest jest vitest mocha junit rspec cypress playwright selenium
    webpack vite rollup esbuild babel bundler npm pnpm pip gradle maven cmake makefile bazel dockerfile docker kubernetes k8s terraform ansible nginx
    git github gitlab rebase changelog readme docstring jsdoc ci semver lockfile gitignore tsconfig
    python javascript typescript js ts jsx tsx golang kotlin php perl scala haskell lua c++ c# cpp bash zsh powershell sql html css scss sass wasm
    nodejs deno django flask fastapi laravel vue svelte angular nextjs nuxt redux jquery tailwind numpy pandas scipy matplotlib sklearn pytorch tensorflow keras sqlalchemy pydantic prisma
    postgres postgresql mysql sqlite mongodb redis elasticsearch graphql grpc rpc protobuf websocket webhook http https tcp udp tls ssl dns cors csrf xss oauth jwt auth orm crud cron
    json yaml toml xml csv utf unicode ascii base64 uuid regex regexp url uri dom svg
    endpoint middleware backend frontend microservice runtime compiler compile transpile parser parse parsing tokenizer lexer ast
    serialize serializer serialization deserialize marshal async await asynchronous callback coroutine goroutine mutex semaphore deadlock concurrency
    segfault stacktrace traceback stdout stderr stdin nullable null nil nan undefined boolean bool int integer enum struct tuple dict hashmap array ndarray dataframe tensor dtype
    substring subarray sublist subsequence iterator iterable iterate recursion recursive recursively memoize constructor destructor subclass superclass mixin decorator getter setter accessor singleton
    param parameter arg kwarg config env namespace typedef typing typecheck varchar schema queryset idempotent
    deprecate deprecated deprecation polyfill shim sourcemap minify hardcode hardcoded inline noop codegen linker symlink glob dir filename filepath subprocess stub unhandled uncaught
    debounce pagination paginate navbar sidebar tooltip dropdown checkbox modal viewport scrollbar textarea iframe flexbox div href onclick
    timeout timestamp datetime cache caching hash checksum payload plugin util handler validator formatter logger loader resolver allocator metadata
    sanitize initialize init instantiate dedupe deduplicate concatenate overload malloc byte bitwise localhost hotfix bugfix rollback flaky ssr esm i18n
    endian mutable immutable truthy falsy whitespace newline delimiter backslash unused teardown stacktraces`,
  /** Used by programmers, and by everyone else in another sense. */
  technical: `function method class module package library dependency import export variable constant argument attribute property field type interface generic
    string object element node pointer reference index key value float char list dictionary stack queue heap tree graph matrix vector buffer stream
    loop exception error warning bug crash panic leak overflow regression assertion assert test spec suite coverage mock fixture benchmark
    build deploy deployment release commit merge branch diff patch pr migration query database db table column row transaction
    server client proxy socket port request response header cookie session token route router redirect
    component hook prop state render template layout button input output form page css widget canvas selector listener event
    file directory folder path log logging flag option default fallback retry thread worker process pipeline binary script code program algorithm implementation
    syntax scope context instance wrapper helper adapter driver kernel shell terminal command console editor browser
    react rust java ruby swift rails cargo yarn flutter android ios linux version compatibility validation encoding prefix suffix alias chunk bundle asset
    empty invalid duplicate nested optional static dynamic global legacy internal deprecated missing incorrect redundant return`,
  edit: `add fix implement remove delete rename replace update upgrade bump migrate port refactor rewrite extract move split merge revert
    handle support allow avoid prevent ensure skip ignore use expose enable disable drop improve optimize optimise simplify modify change convert
    resolve validate preserve respect pass throw raise wrap define introduce correct clean reduce debug patch deprecate apply keep detect`,
  create: `write create make build generate develop design draft compose complete scaffold`,
  question: `what what's whats why how when where who who's which whose is are does do did was were should explain describe tell compare discuss`,
  /** Talk between people, as against an order. */
  chatty: `i i'm i've i'll im you you're your he she they yeah yep nope lol haha hmm um uh oh ah well
    think guess maybe anyone someone thanks sorry honestly really tbh btw`,
  /** Kinds of writing, and the stuff of daily life. */
  everyday: `essay poem story novel article letter speech song lyrics haiku sonnet screenplay podcast slogan joke riddle tweet caption paragraph thesis resume cv itinerary recipe
    dinner lunch breakfast coffee pizza cake chicken soup wine beer grocery groceries restaurant kitchen meal diet workout gym yoga marathon
    mom mum dad wife husband son daughter sister brother kid kids baby grandma friend family boss teacher student neighbour neighbor landlord dog cat
    birthday wedding party holiday vacation trip flight hotel taxi bus train ticket weather rain tomorrow tonight weekend monday tuesday wednesday thursday friday saturday sunday
    alarm remind reminder appointment meeting playlist music movie film radio tv news football
    car bike tire tyre sink fridge garden garage door house apartment bedroom furniture laundry wifi phone printer
    bank credit tax salary rent insurance mortgage money doctor dentist blood medicine school homework exam career marketing business
    government economy society culture war century philosophy climate love feel pretend imagine roleplay`,
} as const;

export type WordClass = keyof typeof CLASSES;

// A word in two classes belongs to the later one.
const CLASS_OF_WORD: ReadonlyMap<string, WordClass> = new Map(
  (Object.keys(CLASSES) as WordClass[]).flatMap((name) =>
    CLASSES[name].split(/\s+/).map((word) => [word, name] as const),
  ),
);

/** Stems of programming words in other languages, which inflect or are written without spaces. */
const FOREIGN_STEMS = `funció função funções fonction funktion funzion functie funkcj funkci fonksiyon fungsi hàm функци функці 函数 函式 関数 함수 دالة फ़ंक्शन ฟังก์ชัน
  algoritm algorytm algorithme algorithmus алгоритм 算法 アルゴリズム 알고리즘 خوارزمي thuật.toán
  implementa implementi implémen implementu реализуй реалізуй 实现一个 実装 구현
  código quellcode 代码 程式碼 コード 코드 كود कोड โค้ด 脚本 скрипт スクリプト 스크립트
  arreglo tablic mảng массив масив 数组 陣列 配列 배열 مصفوفة 字符串 文字列 문자열 chuỗi zeichenkette 链表 二叉树 二分木 binär binari binaire biner binarn
  refactori refaktor refator rifattor рефактор 重构 リファクタ 리팩 компил 编译 コンパイル kompil 递归 再帰 рекурси rekurs récursi
  程序 プログラム 프로그램 接口 组件 模块 変数 变量 переменн репозитор 数据库 データベース баг バグ 버그 报错 单元测试`;
const FOREIGN_TERM = new RegExp(FOREIGN_STEMS.split(/\s+/).join("|"), "g");

/** How many different programming words of other languages a lower-case text holds. */
export function countForeignTerms(text: string): number {
  return new Set(text.match(FOREIGN_TERM)).size;
}

/** The class of a lower-case word, or of its singular. */
export function wordClassOf(word: string): WordClass | undefined {
  return (
    CLASS_OF_WORD.get(word) ??
    (word.endsWith("s") ? CLASS_OF_WORD.get(word.slice(0, -1)) : undefined)
  );
}
