import type { Host } from "@openclaw-gates/gate-core";
import { type Registry, sharedCache } from "@openclaw-gates/gate-core/internal";
import type { Variable } from "./env-files.ts";
import type { Known } from "./hiding.ts";

/** Keeps secrets out of what a chat is shown. Mask a text before cutting it, or half a key stays. */
export interface Secrets {
  /** Reads the env files there. Their values stay hidden after a job has moved or changed them. */
  learn(...folders: string[]): Promise<void>;
  /** Reads these folders' env files first. */
  mask(text: string, ...folders: string[]): Promise<string>;
  /** For text that is still being written. */
  maskUnfinished(text: string, ...folders: string[]): Promise<string>;
}

/** In memory only. Shared, so that a reload forgets none. */
const sharedVariables = sharedCache<Variable>({
  name: "router.variables",
  version: 1,
  bound: { max: 5000 },
});

/** `maskPassed` hides the keys that the gateway itself gave to a job. */
export function createSecrets(
  registry: Registry,
  host: Pick<Host, "keyCheck">,
  maskPassed: (text: string) => string,
): Secrets {
  const variables = sharedVariables(registry);

  async function learn(...folders: string[]): Promise<void> {
    // Here and below, the code loads with the first job and not with the gateway.
    const { envVariables } = await import("./env-files.ts");
    const found = await Promise.all([...new Set(folders)].map(envVariables));
    for (const variable of found.flat()) variables.set(variable.join("="), variable);
  }

  async function knownAt(folders: string[]): Promise<Known> {
    const [isKey = () => false] = await Promise.all([host.keyCheck?.(), learn(...folders)]);
    return { isKey, variables: [...variables.values()] };
  }

  return {
    learn,
    async mask(text, ...folders) {
      const { hideSecrets } = await import("./hiding.ts");
      return hideSecrets(maskPassed(text), await knownAt(folders));
    },
    async maskUnfinished(text, ...folders) {
      const { hideSecrets, withoutOpenEnd } = await import("./hiding.ts");
      const known = await knownAt(folders);
      return withoutOpenEnd(hideSecrets(maskPassed(text), known), known);
    },
  };
}
