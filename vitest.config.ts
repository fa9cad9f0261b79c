import { defineConfig } from "vitest/config";

// In UTC, code that mixes up local time and UTC passes. This zone also has summer time.
process.env["TZ"] = "America/New_York";

/** A gateway takes a core to itself. A worker keeps its modules, and so its shared gateway. */
const ON_A_GATEWAY = {
  isolate: false,
  setupFiles: ["tools/testbed/src/shared/setup.ts"],
  maxWorkers: 2,
  sequence: { groupOrder: 1 },
  testTimeout: 180_000,
  hookTimeout: 300_000,
};

const IN_PROCESS = { maxWorkers: "100%", testTimeout: 30_000 };

/** Tests beside their source that need a system package, such as Redis or Chromium. */
const NEED_A_PROGRAM = "{packages,tools}/*/src/**/*.installed.test.ts";

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: ["{packages,tools,examples}/*/src/**/*.test.ts"],
          exclude: [NEED_A_PROGRAM, "**/node_modules/**"],
          ...IN_PROCESS,
        },
      },
      { test: { name: "programs", include: [NEED_A_PROGRAM], ...IN_PROCESS } },
      { test: { name: "e2e", include: ["tools/testbed/e2e/*.test.ts"], ...ON_A_GATEWAY } },
      {
        test: {
          name: "installed",
          include: ["tools/testbed/e2e/installed/*.test.ts"],
          ...ON_A_GATEWAY,
        },
      },
      { test: { name: "oldest", include: ["tools/testbed/oldest/*.test.ts"], ...ON_A_GATEWAY } },
      { test: { name: "model", include: ["tools/classifiers/e2e/*.test.ts"], ...ON_A_GATEWAY } },
      {
        test: {
          name: "channels",
          include: ["tools/testbed/channels/*.test.ts"],
          ...ON_A_GATEWAY,
          // The first run installs every channel's plugin.
          hookTimeout: 1_200_000,
          // One file at a time, or both would do that install.
          maxWorkers: 1,
          sequence: { groupOrder: 2 },
          maxConcurrency: 3,
        },
      },
    ],
  },
});
