import { defineGate, type Place } from "@openclaw-gates/gate-core";
import { addingNames, roomSettings } from "@openclaw-gates/gate-core/internal";
import { createRoom, ROOM_REASONS } from "@openclaw-gates/room";
import { type TriageConfig, triageConfig, triageRoom } from "./config.ts";
import { CONFIDENCE_SCALE, judge } from "./judge.ts";
import { triageProbing } from "./probing.ts";
import {
  groupsRule,
  isGated,
  keywordRule,
  participationRule,
  quietRoomRule,
  TRIAGE_REASONS,
} from "./rules.ts";
import { triageSetup } from "./setup.ts";

const gate = {
  id: "triage-gate",
  name: "Triage Gate",
  command: "triage",
  // `openclaw triage` is the host's own repair tool, and a plugin cannot take its place.
  terminalCommand: "triage-gate",
  priority: 200,
  reasons: { ...ROOM_REASONS, ...TRIAGE_REASONS },
};

export const triageGate = defineGate({
  ...gate,
  description: "Keeps group chatter from the main model, and passes what is meant for the agent.",
  replaces: "openclaw-triage-gate",
  config: triageConfig,
  setup: triageSetup,
  create(config, services) {
    const roomAt = (place: Place): TriageConfig["rooms"][string] =>
      roomSettings(config.rooms, services.settings, place);
    const hasOwnPrompt = (place: Place): boolean =>
      !!(roomAt(place).triagePrompt ?? config.triagePrompt)?.trim();
    const room = createRoom(config, services, {
      gate,
      roomSchema: triageRoom,
      timeoutMs: config.timeoutMs,
      logDecisions: config.logDecisions,
      model: {
        model: config.triageModel?.trim() || undefined,
        maxOutputTokens: Math.ceil(config.maxTriageTokens),
        settingName: "triageModel",
      },
      probing: triageProbing(config, roomAt),
      threshold: {
        setting: "confidenceThreshold",
        scale: CONFIDENCE_SCALE,
        roomKey: "confidenceThreshold",
      },
      identify: addingNames([config.botName ?? []].flat().flatMap((name) => name.trim() || [])),
      asksAbout: ({ message }) => hasOwnPrompt(message.place),
    });
    return {
      ...room.logic,
      steps: [
        room.listen,
        groupsRule(config),
        room.courtesy,
        room.addressed,
        room.emergency,
        room.answer,
        room.mentionRequired,
        keywordRule(config),
        room.furtherLine,
        room.attention,
        participationRule,
        room.otherBotsCommand,
        room.wordless,
        quietRoomRule(config),
        room.scorer,
        room.taggedOthers,
        room.classifier({
          judge(turn, ask) {
            const { self, message } = turn;
            const background = { description: room.descriptionOf(self), room: room.about(message) };
            return judge(config, roomAt(message.place), background, turn, ask);
          },
          mayShare: ({ message }) => !hasOwnPrompt(message.place),
        }),
      ],
      reviews: [room.marks, room.flood],
      reads: (heard) => isGated(config, heard.message.place) && room.logic.reads(heard),
      transcribe: (turn, transcribe) =>
        isGated(config, turn.message.place) ? room.logic.transcribe(turn, transcribe) : undefined,
      roomIds: [...config.groups, ...config.excludeGroups, ...Object.keys(config.rooms)].map(
        String,
      ),
      describe: (place) =>
        place && !isGated(config, place)
          ? [
              "The config leaves this room out (see groups and excludeGroups), so the agent gets every message here.",
            ]
          : room.logic.describe(place),
    };
  },
});
