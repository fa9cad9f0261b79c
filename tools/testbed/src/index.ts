export { ines, juno, mara, otto, theo, vera, type Agent, type Person } from "./cast.ts";
export { PRICES } from "./gateway/config.ts";
export { startGateway, type Gateway } from "./gateway/gateway.ts";
export { createHome, type Home } from "./gateway/home.ts";
export type { GatewayOptions, PluginOptions } from "./gateway/options.ts";
export {
  startProvider,
  type Answer,
  type Model,
  type Provider,
  type Script,
} from "./provider/provider.ts";
export type { ModelRequest } from "./provider/request.ts";
export { startSpeechProvider } from "./provider/speech.ts";
export { startRedis, type RedisServer } from "./redis.ts";
export { createCertificate } from "./support/tls.ts";
export { hasProgram } from "./support/programs.ts";
export { waitUntil } from "./support/wait.ts";
export type { Chat } from "./telegram/chat.ts";
export type { BotReply } from "./telegram/room.ts";
export { startTelegram, type Telegram } from "./telegram/telegram.ts";
export type { TelegramMessage } from "./telegram/wire.ts";
export { startTestbed, type Testbed, type TestbedOptions } from "./testbed.ts";
export { builtPlugin, decisionOn, decisionsOf, reconfigure, type LoggedDecision } from "./gates.ts";
export { inspect, inspectorPlugin } from "./inspector.ts";
export { createFakeRouter, type FakeRouter } from "./fake-router/index.ts";
export { sharedTestbed } from "./shared/shared-testbed.ts";
export { initRepository } from "./support/repository.ts";
