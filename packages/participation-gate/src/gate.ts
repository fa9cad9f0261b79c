import { defineGate, rule, type Turn } from "@openclaw-gates/gate-core";
import { type ModelChoice, reasonsWith, roomSettings } from "@openclaw-gates/gate-core/internal";
import { createRoom, type Room, ROOM_REASONS } from "@openclaw-gates/room";
import {
  idleSettings,
  type ParticipationConfig,
  participationConfig,
  participationRoom,
} from "./config.ts";
import { createFloor } from "./floor/floor.ts";
import { participationProbing } from "./probing.ts";
import { createRosters, isFromBot, teamIn } from "./roster/rosters.ts";
import {
  callsOnlyCoworker,
  ifUnnamed,
  mayBeCoworkers,
  PARTICIPATION_REASONS,
  replyForCoworkerRule,
  rosterRule,
  unlessMaybeCalled,
} from "./rules.ts";
import { participationSetup } from "./setup.ts";
import { Choice } from "./team/choice.ts";
import { isAnswered } from "./team/commands.ts";
import { Doubts } from "./team/doubts.ts";
import { HandOffs } from "./team/hand-offs.ts";
import { readForTeam } from "./team/reading.ts";
import { Team } from "./team/team.ts";

const gate = {
  id: "participation-gate",
  name: "Participation Gate",
  command: "participation",
  priority: 300,
  reasons: { ...ROOM_REASONS, ...PARTICIPATION_REASONS },
};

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
  description: "In a room with several agents, lets the right one answer, and only one.",
  replaces: "velanir-participation-gate",
  config: participationConfig,
  setup: participationSetup,
  teamIn,
  create(config, services) {
    const { logging } = config;
    const rosters = createRosters(config, services, process.env, (agent) =>
      room.descriptionOf(agent),
    );
    const team = new Team(services, rosters);
    const room: Room = createRoom(config, services, {
      gate,
      roomSchema: participationRoom,
      timeoutMs: config.classifier.timeoutMs,
      logDecisions: logging.decisions,
      model: modelChoice(config),
      probing: participationProbing(rosters, team, (turn) => choice.standingOf(turn)),
      threshold: { setting: "classifier.threshold", scale: 1, roomKey: "threshold" },
      identify: (self) => rosters.known(self).self,
      asksAbout: mayBeCoworkers,
    });
    const thresholdAt = ({ message }: Turn): number =>
      roomSettings(config.rooms, services.settings, message.place).threshold ??
      config.classifier.threshold;
    const reasons = reasonsWith(gate.reasons);
    const doubts = new Doubts(team, rosters);
    const choice: Choice = new Choice({
      config,
      team,
      rosters,
      room,
      reasons,
      doubts,
      thresholdAt,
    });
    const floor = createFloor(config, services, {
      reasons,
      standBy: (...about) => room.standBy(...about),
      isFromBot: ({ message, self }) => isFromBot(message, rosters.known(self)),
      standingOf: (turn) => choice.standingOf(turn),
    });
    const handOffs = new HandOffs({ services, team, rosters, spendBotTurn: floor.spend });

    const observe = rule((turn) => {
      if (logging.includeContent) turn.note({ content: turn.message.text });
      return floor.arrive.run(turn);
    });

    return {
      ...room.logic,
      steps: [
        room.listen,
        observe,
        handOffs.delivered,
        replyForCoworkerRule(rosters),
        room.courtesy,
        room.addressed,
        rosterRule(rosters),
        room.emergency,
        doubts.doubting(room.answer),
        ifUnnamed(room.mentionRequired),
        room.otherBotsCommand,
        doubts.doubting(room.furtherLine),
        doubts.settling(room.attention),
        room.wordless,
        doubts.doubting(unlessMaybeCalled(room.scorer)),
        unlessMaybeCalled(room.taggedOthers),
        room.classifier({
          judge: (turn, ask) => choice.classify(turn, ask),
          // A team's answer is too long to share a call with other lines.
          mayShare: ({ self }) => !self.coworkers?.length,
        }),
      ],
      // An agent that its budget stops must not win the floor.
      reviews: [room.marks, room.flood, choice.review, ...floor.reviews],
      fallback(turn, failed) {
        const finding = doubts.of(turn) ?? room.logic.fallback(turn, failed);
        if (finding.reason !== "classifier_malformed") return finding;
        return { ...finding, score: 1, threshold: thresholdAt(turn) };
      },
      arrived: (event) => team.arrived(event),
      reads: (heard) => !callsOnlyCoworker(heard) && room.logic.reads(heard),
      readLine: readForTeam(team, rosters),
      isAnswered: (command) => isAnswered(services.registry, command),
      answered(agent, place, text) {
        floor.settled(agent, place);
        handOffs.answered(agent, place, text);
      },
      noteFor(message, passing) {
        const notes = [room.logic.noteFor(message, passing), team.takeNote(message)];
        return notes.filter(Boolean).join("\n\n") || undefined;
      },
      erase(erasure) {
        team.erase();
        handOffs.erase();
        return room.logic.erase(erasure);
      },
      recorded(message, decision) {
        room.logic.recorded(message, decision);
        handOffs.recorded(message, decision);
        const { applied, verdict, reason } = decision;
        // No answer to it will follow, so no other agent is to wait for one.
        const isOver = verdict === "skip" || verdict === "delegate" || reason === "joined";
        if (applied && isOver) floor.settled(message.agent, message.place, message);
      },
      describe: (place) => [...rosters.problems(), ...room.logic.describe(place)],
      details: () => [rosters.describe(), ...floor.describe()],
      async checks(agent) {
        const [roster, store] = await Promise.all([rosters.check(agent), floor.check()]);
        // A team's roles are among the roster's checks.
        const own = rosters.agents().length > 1 ? [] : await room.logic.checks(agent);
        return [...roster, store, ...own];
      },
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
