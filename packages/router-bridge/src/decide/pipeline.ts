import {
  classifierStep,
  type Finding,
  type GateLogic,
  type Message,
  type Place,
  roomKey,
  type Services,
  type Turn,
} from "@openclaw-gates/gate-core";
import { isCommandText, type Situation } from "@openclaw-gates/gate-core/internal";
import { LRUCache } from "lru-cache";
import type { RouterConfig } from "../config.ts";
import { backendAt, isListed, usualBackend } from "../control/setting.ts";
import { FOLLOW_UP_MS, type Jobs } from "../jobs/jobs.ts";
import { isAboutJob, isPartOf } from "../jobs/wording.ts";
import { isJobFollowUp, isNoTask, isPromisedTask, TASK_THRESHOLDS } from "../task/assess.ts";
import { excerptOf } from "../task/excerpt.ts";
import { isForAnother, withoutName } from "./addressing.ts";
import { addsToTask, answersJob, callsAgent, commandIn, isFromAsker } from "./after-job.ts";
import type { Forwards } from "./forwards.ts";
import { repliedJob } from "./meant-job.ts";
import { asksHowFar, asksStatus } from "./phrases.ts";
import { ownWords, takesUpQuotation } from "./quotations.ts";
import type { RouterReason } from "./reasons.ts";
import { secondOpinion } from "./second-opinion.ts";
import { forJobUnderWay } from "./under-way.ts";

/** A chat splits a long answer. A shorter match is a person asking for what the answer suggested. */
const ECHO_LENGTH = 300;

type Verdict = Finding<RouterReason>;

const native = (reason: Verdict["reason"]): Verdict => ({ verdict: "native", reason });
const delegate = (reason: Verdict["reason"]): Verdict => ({ verdict: "delegate", reason });

function isSure({ reading }: Turn): boolean {
  const { unsure, sure } = TASK_THRESHOLDS;
  return reading !== undefined && (reading.coding < unsure || reading.coding >= sure);
}

function scored({ reading }: Turn, reason: Verdict["reason"]): Verdict {
  if (!reading) return native("reader_unavailable");
  const [score, threshold] = [reading.coding, TASK_THRESHOLDS.guess];
  return { verdict: score >= threshold ? "delegate" : "native", reason, score, threshold };
}

function isEcho({ text }: Message, report: string | undefined): boolean {
  return text.length >= ECHO_LENGTH && isPartOf(report ?? "", text.slice(0, 1000));
}

/** How the router decides. `jobs` is absent in a replay, where it counts as switched on. */
export function routerPipeline(
  config: RouterConfig,
  services: Services,
  forwards: Forwards,
  jobs: Jobs | undefined,
): GateLogic<RouterReason> {
  const model = config.classifierModel;
  const guesses = !!services.isLocal || (jobs !== undefined && model === undefined);
  const classifier = guesses
    ? undefined
    : services.classifier({ model, settingName: "classifierModel" });
  const replayedJobs = new LRUCache<string, number>({ max: 1000 });

  function taskOf({ message, self, history }: Situation): string {
    const own = ownWords(message);
    const words = withoutName(own, self);
    if (!takesUpQuotation(words) || !callsAgent({ message, self })) return words;
    const parent =
      message.replyTo && history.findLast(({ name }) => name === message.replyTo?.name);
    const quoted = own === message.text ? (parent ?? forwards.before(message))?.text : message.text;
    return `${words}\n${quoted ?? ""}`.trim();
  }

  /** The task is read alone, since what was said before it must not make a job of it. */
  function reads(situation: Situation): string | false {
    const { place, sender } = situation.message;
    const isOff = jobs && backendAt(config, services.settings, place).backend === "native";
    if (isOff || sender.isBot) return false;
    const task = taskOf(situation);
    return !isNoTask(task) && excerptOf(task);
  }

  function hadJob(place: Place): boolean {
    if (jobs) return jobs.recent(place) !== undefined;
    return services.now() - (replayedJobs.get(roomKey(place)) ?? -Infinity) < FOLLOW_UP_MS;
  }

  function afterJob(turn: Turn): Verdict | undefined {
    const { message, self } = turn;
    const { place, text, agentsLine = "" } = message;
    const job = jobs && (repliedJob(jobs, message) ?? jobs.recent(place));
    const followsJob = job !== undefined || hadJob(place) || isAboutJob(agentsLine);
    // A branch may wait for days, so an order that calls the agent counts however late it comes.
    const hasWork = followsJob || (!!jobs?.history(place).length && callsAgent(turn));
    if (hasWork && commandIn(turn)) return delegate("work_order");
    if (followsJob && (asksStatus(text, self.names) || asksHowFar(text, self.names)))
      return native("asks_status");
    if (!followsJob || (turn.reading?.coding ?? 0) >= TASK_THRESHOLDS.sure) return undefined;
    const goesOn = job !== undefined && (answersJob(turn, job) || addsToTask(turn, job));
    return goesOn || isJobFollowUp(taskOf(turn), turn.reading)
      ? delegate("job_follow_up")
      : undefined;
  }

  function rules(turn: Turn): Verdict | undefined {
    const { message } = turn;
    const { place, sender, media, text } = message;
    if (message.isCommand || isCommandText(text)) return native("command");
    if (sender.isBot || !(isListed(config, place, sender.id) || turn.isOwner()))
      return native("not_trusted");
    if (isAboutJob(text) || isEcho(message, jobs?.recent(place)?.report))
      return native("own_output");
    const underWay = jobs && forJobUnderWay(jobs, turn);
    if (underWay) return delegate(underWay);
    if (text !== "" && ownWords(message) === "") {
      forwards.note(message);
      return native("quoted");
    }
    const { backend } = backendAt(config, services.settings, place);
    if (jobs && backend === "native") return native("router_off");
    const takesFiles = (backend === "native" ? usualBackend(config) : backend) === "router-acp";
    if (media !== undefined && media !== "audio" && !takesFiles) return native("attachment");
    return afterJob(turn) ?? byWording(turn);
  }

  function byWording(turn: Turn): Verdict | undefined {
    const task = taskOf(turn);
    const isTask = isNoTask(task) ? false : isPromisedTask(task);
    if (isTask === undefined || (isTask && !turn.reading)) return undefined;
    return isTask ? delegate("names_file") : native("everyday");
  }

  function review(turn: Turn, { verdict, reason }: Finding<string>): Verdict | undefined {
    if (verdict !== "delegate" || reason === "stop_request" || reason === "joins_task")
      return undefined;
    if (isForAnother(turn, services.host?.agents() ?? [])) return native("for_another");
    if (services.now() - turn.message.at > config.maxMessageAgeMinutes * 60_000) {
      // A gateway keeps the message, to say how to run it. In a replay it must not count as a job.
      return jobs ? delegate("too_old") : native("too_old");
    }
    if (!jobs) replayedJobs.set(roomKey(turn.message.place), services.now());
    return undefined;
  }

  return {
    classifier,
    reads,
    timeoutMs: config.timeoutMs,
    steps: [
      { name: "rule", run: rules },
      { name: "scorer", run: (turn) => (isSure(turn) ? scored(turn, "task_score") : undefined) },
      classifierStep({
        classifier,
        when: () => !guesses,
        judge: (turn, ask) => secondOpinion(taskOf(turn), ask),
      }),
    ],
    fallback(turn, failed) {
      if (!failed || failed.failure.code === "no_classifier") return scored(turn, "local_guess");
      // A failure never starts a job: the native agent answers, as it would without the plugin.
      if (failed.step !== "classifier") return native("gate_error");
      const { code } = failed.failure;
      return native(code === "malformed" ? "classifier_malformed" : "classifier_error");
    },
    reviews: [
      {
        name: "rule",
        run: review,
        commit({ message }, { verdict, reason }) {
          if (verdict !== "delegate" && reason !== "command" && reason !== "own_output")
            jobs?.noteTalk(message.place);
          // Its asker has turned to something else, so their next short line is no answer.
          const job =
            reason === "command" || reason === "for_another"
              ? undefined
              : jobs?.recent(message.place);
          if (job?.asks && isFromAsker({ message }, job) && message.at > job.since)
            jobs?.closeQuestion(job);
        },
      },
    ],
  };
}
