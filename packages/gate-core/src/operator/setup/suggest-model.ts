import * as z from "zod";
import { type ConfigTree, listAt, treeAt, valueAt } from "../../model/config-change.ts";

export interface Candidate {
  /** `provider/model`. */
  readonly model: string;
  /** Dollars for a million tokens read, which is nearly all that a classifier costs. */
  readonly price?: number;
  readonly isLocal: boolean;
}

const listed = z.object({
  id: z.string(),
  cost: z.object({ input: z.number() }).optional().catch(undefined),
});

/** What makers call their small models, or a size of under ten billion weights. */
const SMALL =
  /(?:^|[^a-z\d.])(?:haiku|mini|nano|flash|lite|small|instant|luna|\d(?:\.\d+)?b)(?![a-z])/iu;
const THIS_MACHINE = /^https?:\/\/(?:localhost|127\.0\.0\.1|\[::1\])[:/]/u;

function configuredModels(config: ConfigTree): Candidate[] {
  const providers = treeAt(config, ["models", "providers"]);
  const served = Object.keys(providers).flatMap((provider) =>
    listAt(providers, [provider, "models"])
      .flatMap((entry) => listed.safeParse(entry).data ?? [])
      .map(({ id, cost }) => ({
        model: `${provider}/${id}`,
        // The host fills a missing price with zero.
        price: cost?.input || undefined,
        isLocal:
          !cost?.input && THIS_MACHINE.test(String(valueAt(providers, [provider, "baseUrl"]))),
      })),
  );
  const named = [
    ...Object.keys(treeAt(config, ["agents", "defaults", "models"])),
    ...listAt(config, ["agents", "defaults", "model", "fallbacks"]).map(String),
  ].filter((model) => model.includes("/") && !model.includes("*"));
  const all = [...served, ...named.map((model) => ({ model, isLocal: false }))];
  return all.filter(({ model }, at) => all.findIndex((it) => it.model === model) === at);
}

/** The configured models that look cheaper than the one in use, the cheapest first. */
export function cheaperModels(config: ConfigTree, inUse: string | undefined): Candidate[] {
  const all = configuredModels(config).filter(({ model }) => !/embed/iu.test(model));
  const limit = all.find(({ model }) => model === inUse)?.price;
  const isCheaper = ({ model, price, isLocal }: Candidate): boolean =>
    isLocal || (price !== undefined && limit !== undefined ? price < limit : SMALL.test(model));
  const rank = ({ price, isLocal }: Candidate): number =>
    isLocal ? 0 : (price ?? Number.MAX_VALUE);
  return all
    .filter((candidate) => candidate.model !== inUse && isCheaper(candidate))
    .sort((one, other) => rank(one) - rank(other));
}
