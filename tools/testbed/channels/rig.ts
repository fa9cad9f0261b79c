import { ottoBot, type StandIn } from "../src/channels/stand-in.ts";
import { createFakeRouter, type FakeRouter } from "../src/fake-router/index.ts";
import { builtPlugin } from "../src/gates.ts";
import { startGateway, type Gateway } from "../src/gateway/gateway.ts";
import { startProvider, type Provider } from "../src/provider/provider.ts";

/** The scripted agent asks this when it is asked for a table, and else says "Noted." */
export const QUESTION = "At 7 or at 8?";
export const LOOP_BUDGET = 2;

/** One gateway with all three plugins, on several channels at once. */
export interface Rig {
  readonly gateway: Gateway;
  readonly provider: Provider;
  readonly router: FakeRouter;
  stop(): Promise<void>;
}

export function usualAnswers(provider: Provider): void {
  provider.classifier.answer(({ prompt }) =>
    prompt.includes("participationScore") ? '{"participationScore": 0}' : "SKIP",
  );
  provider.main.answer(({ turn }) => (turn.includes("find a table") ? QUESTION : "Noted."));
}

/**
 * The classifier always says skip, so whatever is answered has passed by a rule. Participation
 * runs in shadow until a check turns it on, so that each line gets the verdict of both room gates.
 */
export async function startRig(channels: readonly StandIn[]): Promise<Rig> {
  const provider = await startProvider();
  usualAnswers(provider);
  const router = createFakeRouter();
  const otto = {
    id: "otto",
    names: [ottoBot.name, `@${ottoBot.username}`],
    // Where the channel flags bots, the flag alone must do.
    senderIds: channels
      .filter(({ capabilities }) => !capabilities.includes("bot_flag"))
      .map((standIn) => standIn.senderId(ottoBot)),
  };
  const timeoutMs = 60_000;
  const stopStandIns = async (): Promise<void> => {
    router.remove();
    await provider.stop();
  };
  const gateway = await startGateway({
    provider,
    channels,
    // By default all direct chats share one session, and one turn would answer several at once.
    config: { session: { dmScope: "per-channel-peer" } },
    plugins: [
      builtPlugin("participation-gate", {
        mode: "shadow",
        classifier: { provider: "standin", model: "classifier", timeoutMs },
        context: { source: "static" },
        staticContext: { coworkers: [otto] },
        loopBudget: { maxTurns: LOOP_BUDGET },
      }),
      builtPlugin("triage-gate", { triageModel: "standin/classifier", timeoutMs }),
      builtPlugin("router-bridge", {
        routerCommand: router.command,
        harnesses: { fake: { command: router.acpCommand } },
        holdMs: 3000,
        progressIntervalMs: 300,
      }),
    ],
  }).catch(async (error: unknown) => {
    await stopStandIns();
    throw error;
  });
  return { gateway, provider, router, stop: () => gateway.stop().finally(stopStandIns) };
}
