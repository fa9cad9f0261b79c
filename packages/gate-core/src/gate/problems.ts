import type { Check } from "./gate.ts";

/** How every answer about a gate's health opens. */
export function howItIs(checks: readonly Check[]): string {
  if (checks.some(({ status }) => status === "fail")) return "Something is wrong.";
  return checks.some(({ status }) => status === "warn")
    ? "Something needs a look."
    : "All is well.";
}

/** Each problem in plain words with its next step, the faults first. One cause is told once. */
export function problemLines(checks: readonly Check[]): string[] {
  const problems = ["fail", "warn"].flatMap((kind) =>
    checks.filter(({ status }) => status === kind),
  );
  const causes = Map.groupBy(problems, ({ step, fix, detail }) => step ?? fix ?? detail);
  return [...causes.values()]
    .flatMap((same) => same.slice(0, 1))
    .flatMap(({ detail, summary = detail, fix, step = fix }) => [
      `- ${summary}`,
      ...(step ? [`  Next step: ${step}`] : []),
    ]);
}
