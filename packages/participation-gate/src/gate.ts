import {
  type Ask,
  chatKey,
  defineGate,
  type Finding,
  rule,
  type Turn,
} from "@openclaw-gates/gate-core";
import {
  type ModelChoice,
  reasonsWith,
  roomSettings,
  sharedCache,
} from "@openclaw-gates/gate-core/internal";
import { asksAgents, createRoom, ROOM_REASONS } from "@openclaw-gates/room";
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
  ifUnnamed,
  mayBeCoworkers,
  PARTICIPATION_REASONS,
  replyForCoworkerRule,
  rosterRule,
  unlessMaybeCalled,
} from "./rules.ts";
import { participationSetup } from "./setup.ts";

const gate = {
  id: "participation-gate",
  command: "participation",
  priority: 300,
  reasons: { ...ROOM_REASONS, ...PARTICIPATION_REASONS },
};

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
  ...gate,
  name: "Participation Gate",
  description: "In a room with several agents, lets the right one answer, and only one.",
  replaces: "velanir-participation-gate",
  config: participationConfig,
  setup: participationSetup,
  create(config, services) {
    const { logging } = config;
    const rosters = createRosters(config, services, process.env);
    const room = createRoom(config, services, {
      gate,
      roomSchema: participationRoom,
      timeoutMs: config.classifier.timeoutMs,
      logDecisions: logging.decisions,
      model: modelChoice(config),
      threshold: { setting: "classifier.threshold", scale: 1, roomKey: "threshold" },
      identify: (self) => rosters.known(self).self,
      asksAbout: mayBeCoworkers,
    });
    const forEveryone = new WeakSet<Turn>();
    const floor = createFloor(config, services, {
      reasons: reasonsWith(gate.reasons),
      standBy: (...about) => room.standBy(...about),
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
      ...room.logic,
      steps: [
        room.listen,
        observe,
        replyForCoworkerRule(rosters),
        room.courtesy,
        room.addressed,
        rosterRule(rosters),
        room.emergency,
        room.answer,
        ifUnnamed(room.mentionRequired),
        room.otherBotsCommand,
        room.furtherLine,
        room.attention,
        room.wordless,
        unlessMaybeCalled(room.scorer),
        unlessMaybeCalled(room.taggedOthers),
        room.classifier({ judge: classify }),
      ],
      // An agent that its budget stops must not win the floor.
      reviews: [room.marks, room.flood, ...floor.reviews],
      fallback(turn, failed) {
        const finding = room.logic.fallback(turn, failed);
        if (finding.reason !== "classifier_malformed") return finding;
        return { ...finding, score: 1, threshold: thresholdAt(turn) };
      },
      answered: floor.settled,
      recorded(message, decision) {
        room.logic.recorded(message, decision);
        const { applied, verdict, reason } = decision;
        // No answer to it will follow, so no other agent is to wait for one.
        const isOver = verdict === "skip" || verdict === "delegate" || reason === "joined";
        if (applied && isOver) floor.settled(message.agent, message.place, message);
      },
      describe: (place) => [rosters.describe(), ...floor.describe(), ...room.logic.describe(place)],
      checks: (agent) => Promise.all([rosters.check(agent), floor.check()]),
      start() {
        for (const warning of idleSettings(config)) services.log.warn(warning);
        room.logic.start();
        rosters.start();
        floor.start();
      },
      close() {
        room.logic.close();
        rosters.close();
        floor.close();
      },
    };
  },
});
