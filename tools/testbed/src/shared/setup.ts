// A setup file for Vitest, where only a fixture can act at the end of a worker.
import { test } from "vitest";
import { stopSharedTestbed } from "./shared-testbed.ts";

test
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from the pattern.
  .extend("sharing", { scope: "worker" }, ({}, { onCleanup }) => onCleanup(stopSharedTestbed))
  .beforeAll(({ sharing }) => sharing);
