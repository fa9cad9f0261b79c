import {
  type Ask,
  asksAgents,
  chatKey,
  classifierStep,
  defineGate,
  type Finding,
  floodReview,
  type ModelChoice,
  otherBotsCommandStep,
  roomManners,
  roomOverrides,
  roomSettings,
  roomSteps,
  rule,
  sharedCache,
  type Turn,
} from "@openclaw-gates/gate-core";
import {
  idleSettings,
  type ParticipationConfig,
  participationConfig,
  participationRoom,
} from "./config.ts";
import { createFloor } from "./floor/floor.ts";
import { judge } from "./judge.ts";
import { participationQuestion } from "./prompt.ts";
import { createRosters, isFromBot } from "./roster/rosters.ts";
import {
  callsAllAgents,
  hostVouchesRule,
  mayBeCoworkers,
  PARTICIPATION_REASONS,
  replyForCoworkerRule,
  rosterRule,
  unlessMaybeCalled,
} from "./rules.ts";
import { participationSetup } from "./setup.ts";

const ID = "participation-gate";

/** The chats in which each agent has had a message. */
const sharedSeen = sharedCache<true>({
  name: "participation.seen",
  version: 1,
  bound: { max: 10_000 },
});

function modelChoice({ classifier }: ParticipationConfig): ModelChoice {
  const [provider, model] = [classifier.provider?.trim(), classifier.model?.trim() || undefined];
  return {
    model: provider && model ? `${provider}/${model}` : model,
    authProfileId: classifier.authProfileId?.trim() || undefined,
    maxOutputTokens: Math.ceil(classifier.maxOutputTokens),
    settingName: "classifier.model",
  };
}

export const participationGate = defineGate({
  id: ID,
  name: "Participation Gate",
  description: "In a room with several agents, lets the right one answer, and only one.",
  command: "participation",
  priority: 300,
  replaces: "velanir-participation-gate",
  config: participationConfig,
  reasons: PARTICIPATION_REASONS,
  setup: participationSetup,
  create(config, services) {
    const { logging } = config;
    const room = roomSteps(config, services, mayBeCoworkers);
    const classifier = services.classifier({ ...modelChoice(config), lastResort: room.lastResort });
    const manners = roomManners("participation", config, services, classifier);
    const rosters = createRosters(config, services, process.env);
    const forEveryone = new WeakSet<Turn>();
    const floor = createFloor(config, services, {
      isFromBot: ({ message, self }) => isFromBot(message, rosters.known(self)),
      isForEveryone: (turn) => forEveryone.has(turn) || callsAllAgents(turn.message.text),
    });
    const seen = sharedSeen(services.registry);
    const thresholdAt = ({ message }: Turn): number =>
      roomSettings(config.rooms, services.settings, message.place).threshold ??
      config.classifier.threshold;

    const observe = rule((turn) => {
      const { agent, place, text } = turn.message;
      seen.set(`${agent} ${chatKey(place)}`, true);
      if (logging.includeContent) turn.note({ content: text });
      return floor.arrive.run(turn);
    });

    async function classify(turn: Turn, ask: Ask): Promise<Finding<"best_available">> {
      const chat = chatKey(turn.message.place);
      const question = participationQuestion(turn, rosters.known(turn.self), {
        historyCount: Math.floor(config.context.maxMessages),
        mayBeAbsent: ({ id }) => rosters.source === "host" && !seen.has(`${id} ${chat}`),
      });
      const { finding, everyone } = await judge(turn, ask, question, {
        threshold: thresholdAt(turn),
        logsRaw: logging.classifierDebug && logging.includeContent,
      });
      if (everyone) forEveryone.add(turn);
      // It still bids, so that the best of the agents answers if none is sure.
      const mayBeBest =
        finding.verdict === "skip" && config.floor.enabled && !turn.message.sender.isBot;
      if (!mayBeBest || !asksAgents(turn.message.text)) return finding;
      return { ...finding, verdict: "speak", reason: "best_available" };
    }

    return {
      steps: [
        observe,
        replyForCoworkerRule(rosters),
        manners.courtesy,
        room.addressed,
        rosterRule(rosters),
        room.emergency,
        room.answer,
        hostVouchesRule,
        otherBotsCommandStep,
        manners.restraint,
        room.wordless,
        unlessMaybeCalled(room.scorer),
        unlessMaybeCalled(room.taggedOthers),
        classifierStep({
          classifier,
          when: room.usesClassifier,
          judge: classify,
          joinsBursts: () => !!services.resume,
        }),
      ],
      reads: room.reads,
      fallback(turn, failed) {
        const finding = room.fallback(turn, failed);
        if (finding.reason !== "classifier_malformed") return finding;
        return { ...finding, score: 1, threshold: thresholdAt(turn) };
      },
      // An agent that its budget stops must not win the floor.
      reviews: [floodReview(ID, config.flood, services), ...floor.reviews],
      manners: manners.holds,
      learnsAt: room.learnsAt,
      commands: manners.commands,
      settled: floor.settled,
      timeoutMs: config.classifier.timeoutMs,
      modeAt: (place) => roomOverrides(config.rooms, place).mode ?? config.mode,
      identify: (self, place) => room.named(rosters.known(self).self, place),
      roomKeys: {
        schema: participationRoom,
        at: (place) => roomSettings(config.rooms, services.settings, place),
      },
      logDecisions: logging.decisions,
      classifier,
      roomIds: Object.keys(config.rooms),
      threshold: { setting: "classifier.threshold", scale: 1, roomKey: "threshold" },
      describe: (place) => [rosters.describe(), ...floor.describe(), ...manners.describe(place)],
      checks: (agent) => Promise.all([rosters.check(agent), floor.check()]),
      start() {
        for (const warning of idleSettings(config)) services.log.warn(warning);
        rosters.start();
        floor.start();
      },
      close() {
        rosters.close();
        floor.close();
      },
    };
  },
});
