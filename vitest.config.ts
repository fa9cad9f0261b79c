import { defineConfig } from "vitest/config";

/** These install packages from the registry, so `test` leaves them to `test:installed`. */
const INSTALLED = ["tools/testbed/e2e/{install,example}.test.ts"];

/** Each file starts a real gateway, which takes a core to itself. */
const ON_A_GATEWAY = {
  maxWorkers: 2,
  tags: [{ name: "slow", description: "Does not fit in .ci/run. Left to test:slow." }],
  sequence: { groupOrder: 1 },
  testTimeout: 180_000,
  hookTimeout: 300_000,
};

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: ["{packages,tools,examples}/*/src/**/*.test.ts"],
          maxWorkers: "100%",
          testTimeout: 30_000,
        },
      },
      {
        test: {
          name: "e2e",
          include: ["tools/testbed/e2e/*.test.ts"],
          exclude: INSTALLED,
          ...ON_A_GATEWAY,
        },
      },
      { test: { name: "installed", include: INSTALLED, ...ON_A_GATEWAY } },
    ],
  },
});
