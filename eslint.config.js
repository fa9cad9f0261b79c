import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import tseslint from "typescript-eslint";

const sources = ["{packages,tools,examples}/*/src/**/*.ts"];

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
);
