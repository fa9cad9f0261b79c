import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeSmolLm } from "./smollm.ts";

const CACHE = join(import.meta.dirname, "../../../node_modules/.cache/classifiers");

/** Fills a folder of the cache, unless an earlier run finished doing so. */
async function cached(name: string, fill: (folder: string) => unknown): Promise<string> {
  const folder = join(CACHE, name);
  const mark = join(folder, ".complete");
  if (existsSync(mark)) return folder;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(CACHE, { recursive: true });
  await fill(folder);
  writeFileSync(mark, "");
  return folder;
}

/** The path of one of llama.cpp's programs, after installing it from conda-forge. */
export async function llamaProgram(program: string): Promise<string> {
  const prefix = await cached("llama.cpp", (folder) => {
    const argv = ["create", "-qy", "-p", folder, "-c", "conda-forge", "llama.cpp=9222=cpu*"];
    try {
      // Stdout is kept for the figures.
      execFileSync("micromamba", argv, { stdio: ["ignore", process.stderr, process.stderr] });
    } catch (cause) {
      throw new Error("Cannot install llama.cpp. This needs micromamba.", { cause });
    }
  });
  return join(prefix, "bin", program);
}

/** The path of a SmolLM2 model's weights, at eight bits each. */
export async function smolLmFile(size: string): Promise<string> {
  const name = "Q8_0.gguf";
  const filled = await cached(`smollm2-${size}`, async (folder) => {
    const whole = join(folder, "BF16.gguf");
    mkdirSync(folder);
    await writeSmolLm(size, whole);
    const quantize = await llamaProgram("llama-quantize");
    execFileSync(quantize, [whole, join(folder, name), "Q8_0"], { stdio: "pipe" });
    rmSync(whole);
  });
  return join(filled, name);
}
