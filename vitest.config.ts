import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: ["{packages,tools,examples}/*/src/**/*.test.ts"],
          testTimeout: 30_000,
        },
      },
      {
        // Each file starts a real gateway, which takes a core to itself.
        test: {
          name: "e2e",
          include: ["tools/testbed/e2e/*.test.ts"],
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 180_000,
          hookTimeout: 300_000,
        },
      },
    ],
  },
});
