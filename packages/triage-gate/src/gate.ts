import {
  addingNames,
  classifierStep,
  defineGate,
  floodReview,
  mentionRequiredStep,
  otherBotsCommandStep,
  type Place,
  roomManners,
  roomOverrides,
  roomSettings,
  roomSteps,
} from "@openclaw-gates/gate-core";
import { type TriageConfig, triageConfig, triageRoom } from "./config.ts";
import { CONFIDENCE_SCALE, judge } from "./judge.ts";
import {
  groupsRule,
  isGated,
  keywordRule,
  participationRule,
  quietRoomRule,
  TRIAGE_REASONS,
} from "./rules.ts";
import { triageSetup } from "./setup.ts";

const ID = "triage-gate";

export const triageGate = defineGate({
  id: ID,
  name: "Triage Gate",
  description: "Keeps group chatter from the main model, and passes what is meant for the agent.",
  command: "triage",
  // `openclaw triage` is the host's own repair tool, and a plugin cannot take its place.
  terminalCommand: ID,
  priority: 200,
  replaces: "openclaw-triage-gate",
  config: triageConfig,
  reasons: TRIAGE_REASONS,
  setup: triageSetup,
  create(config, services) {
    const roomAt = (place: Place): TriageConfig["rooms"][string] =>
      roomSettings(config.rooms, services.settings, place);
    const promptAt = (place: Place): string | undefined =>
      (roomAt(place).triagePrompt ?? config.triagePrompt)?.trim() || undefined;
    const room = roomSteps(
      config,
      services,
      ({ message }) => promptAt(message.place) !== undefined,
    );
    const withBotNames = addingNames(
      [config.botName ?? []].flat().flatMap((name) => name.trim() || []),
    );
    const classifier = services.classifier({
      model: config.triageModel?.trim() || undefined,
      maxOutputTokens: Math.ceil(config.maxTriageTokens),
      settingName: "triageModel",
      lastResort: room.lastResort,
    });
    const manners = roomManners("triage", config, services, classifier);
    return {
      steps: [
        groupsRule(config),
        manners.courtesy,
        room.addressed,
        room.emergency,
        room.answer,
        mentionRequiredStep,
        keywordRule(config),
        manners.restraint,
        participationRule,
        otherBotsCommandStep,
        room.wordless,
        quietRoomRule(config),
        room.scorer,
        room.taggedOthers,
        classifierStep({
          classifier,
          when: room.usesClassifier,
          // An operator's own prompt was written for one message.
          joinsBursts: ({ message }) => !!services.resume && promptAt(message.place) === undefined,
          judge: (turn, ask) => judge(config, roomAt(turn.message.place), turn, ask),
        }),
      ],
      reads: (situation) => isGated(config, situation.message.place) && room.reads(situation),
      fallback: room.fallback,
      manners: manners.holds,
      learnsAt: room.learnsAt,
      commands: manners.commands,
      reviews: [floodReview(ID, config.flood, services)],
      timeoutMs: config.timeoutMs,
      modeAt: (place) => roomOverrides(config.rooms, place).mode ?? config.mode,
      identify: (self, place) => room.named(withBotNames(self), place),
      roomKeys: { schema: triageRoom, at: roomAt },
      logDecisions: config.logDecisions,
      classifier,
      roomIds: [...config.groups, ...config.excludeGroups, ...Object.keys(config.rooms)].map(
        String,
      ),
      threshold: {
        setting: "confidenceThreshold",
        scale: CONFIDENCE_SCALE,
        roomKey: "confidenceThreshold",
      },
      describe: (place) =>
        place && !isGated(config, place)
          ? ["This room is outside groups, or in excludeGroups."]
          : manners.describe(place),
    };
  },
});
