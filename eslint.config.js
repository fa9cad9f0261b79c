import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

const sources = ["{packages,tools,examples}/*/src/**/*.ts"];

/** The parts of the host's SDK in use that its docs (plugins/sdk-subpaths.md) call public. */
const STABLE_SDK = [
  ...["channel-feedback", "channel-outbound", "channel-pairing", "command-auth-native"],
  ...["command-primitives-runtime", "config-mutation", "gateway-runtime", "logging-core"],
  ...["plugin-entry", "reply-dispatch-runtime", "session-store-runtime", "setup-runtime"],
  ...["media-understanding-runtime", "webhook-request-guards"],
];
const UNSTABLE =
  "Use a private, deprecated or experimental part of the host only in host/unstable.";

export default defineConfig(
  globalIgnores(["**/dist/", "release/"]),
  js.configs.recommended,
  tseslint.configs.strict,
  {
    // Node's globals are checked by the compiler, and fixtures in plain JavaScript use them too.
    rules: { "no-undef": "off" },
  },
  {
    files: sources,
    ignores: ["**/*.test.ts"],
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: {
      parserOptions: { project: "./tsconfig.json", tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ["packages/*/src/**/*.ts"],
    ignores: ["packages/gate-core/src/host/**", "packages/*/src/index.ts"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              regex: "^openclaw(/|$)",
              message: "Only gate-core's host layer and a plugin's entry file know OpenClaw.",
            },
          ],
        },
      ],
    },
  },
  {
    files: ["packages/*/src/**/*.ts"],
    ignores: ["packages/gate-core/src/host/unstable/**", "**/*.test.ts"],
    rules: {
      "@typescript-eslint/no-deprecated": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: `Literal[value=/^openclaw.plugin-sdk.(?!(${STABLE_SDK.join("|")})$)/]`,
          message: `${UNSTABLE} If its docs call this one none of those, add it to STABLE_SDK.`,
        },
        { selector: "Identifier[name=/^(RawBody|Media(Type|Path|Url)s?)$/]", message: UNSTABLE },
      ],
    },
  },
);
