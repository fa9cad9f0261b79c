import type { Agent } from "../cast.ts";
import type { StandIn } from "../channels/stand-in.ts";
import type { Provider } from "../provider/provider.ts";
import type { Api } from "../provider/request.ts";
import type { Config } from "../support/merge.ts";
import type { Telegram } from "../telegram/telegram.ts";
import type { Home } from "./home.ts";

export interface PluginOptions {
  readonly id: string;
  /** A built package's folder. Leave it out for a plugin that `prepare` installs. */
  readonly path?: string;
  readonly config?: Config;
  /** More fields for its entry, such as `llm` or `hooks`. */
  readonly entry?: Config;
}

export interface GatewayOptions {
  readonly provider: Provider;
  /** The API through which the host calls the provider. OpenAI's by default. */
  readonly api?: Api;
  readonly telegram?: Telegram;
  /** Connects the first agent to each, with Mara as the owner. Installs their official plugins. */
  readonly channels?: readonly StandIn[];
  /** Juno alone by default. */
  readonly agents?: readonly Agent[];
  readonly plugins?: readonly PluginOptions[];
  /** Merged over the generated config: objects merge, arrays replace, `null` removes. */
  readonly config?: Config;
  readonly env?: Readonly<Record<string, string>>;
  /** Runs once the config is written, before the gateway starts. */
  readonly prepare?: (home: Home) => Promise<unknown>;
}
