import { startGateway, type Gateway } from "./gateway/gateway.ts";
import type { GatewayOptions } from "./gateway/options.ts";
import { startProvider, type Provider } from "./provider/provider.ts";
import { startTelegram, type Telegram } from "./telegram/telegram.ts";

export type TestbedOptions = Omit<GatewayOptions, "provider" | "telegram">;

export interface Testbed {
  readonly provider: Provider;
  readonly telegram: Telegram;
  readonly gateway: Gateway;
  /** Starts another gateway on the same stand-ins. Give it agents with other bots. */
  addGateway(options: TestbedOptions): Promise<Gateway>;
  stop(): Promise<void>;
}

/**
 * A real gateway between a stand-in Telegram and a stand-in provider.
 *
 * @example
 * const { telegram, stop } = await startTestbed();
 * const chat = telegram.group();
 * chat.say(mara, "Juno, are you there?");
 * console.log((await chat.nextReply()).text);
 * await stop();
 */
export async function startTestbed(options: TestbedOptions = {}): Promise<Testbed> {
  const [provider, telegram] = await Promise.all([startProvider(), startTelegram()]);
  const gateways: Gateway[] = [];

  async function addGateway(gatewayOptions: TestbedOptions): Promise<Gateway> {
    const gateway = await startGateway({ ...gatewayOptions, provider, telegram });
    gateways.push(gateway);
    return gateway;
  }

  async function stop(): Promise<void> {
    await Promise.all(gateways.map((gateway) => gateway.stop()));
    await Promise.all([provider.stop(), telegram.stop()]);
  }

  try {
    return { provider, telegram, gateway: await addGateway(options), addGateway, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
