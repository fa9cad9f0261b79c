import { classifierStep, isCommandText, roomKey } from "@openclaw-gates/gate-core";
import type { Finding, GateLogic, Message, Place, Services, Turn } from "@openclaw-gates/gate-core";
import { LRUCache } from "lru-cache";
import type { RouterConfig } from "../config.ts";
import { backendAt, isListed } from "../control/setting.ts";
import { FOLLOW_UP_MS, type Jobs } from "../jobs/jobs.ts";
import { isAboutJob } from "../jobs/wording.ts";
import { assessTask, isJobFollowUp, TASK_THRESHOLD, type TaskAssessment } from "../task/assess.ts";
import { isForAnother, isStopRequest, withoutName } from "./addressing.ts";
import type { RouterReason } from "./reasons.ts";
import { secondOpinion } from "./second-opinion.ts";

/** A chat splits a long answer. A shorter match is a person asking for what the answer suggested. */
const ECHO_LENGTH = 300;

type Verdict = Finding<RouterReason>;

const native = (reason: Verdict["reason"]): Verdict => ({ verdict: "native", reason });
const delegate = (reason: Verdict["reason"]): Verdict => ({ verdict: "delegate", reason });

function isEcho({ text }: Message, report: string | undefined): boolean {
  // The chat has removed the markup.
  const letters = (of: string): string => of.replace(/[^\p{L}\p{N}]+/gu, "");
  if (text.length < ECHO_LENGTH || report === undefined) return false;
  return letters(report).includes(letters(text.slice(0, 1000)));
}

/** How the router decides. `jobs` is absent in a replay, where it counts as switched on. */
export function routerPipeline(
  config: RouterConfig,
  services: Services,
  jobs: Jobs | undefined,
): GateLogic<RouterReason> {
  const model = config.classifierModel;
  const guesses = services.whenUnsure === "local" || (jobs !== undefined && model === undefined);
  const classifier = guesses
    ? undefined
    : services.classifier({ model, settingName: "classifierModel" });
  const replayedJobs = new LRUCache<string, number>({ max: 1000 });
  const assessments = new WeakMap<Turn, TaskAssessment>();
  const taskOf = ({ message, self }: Turn): string => withoutName(message.text, self);

  function assess(turn: Turn): TaskAssessment {
    const assessment = assessments.get(turn) ?? assessTask(taskOf(turn));
    assessments.set(turn, assessment);
    return assessment;
  }

  function hadJob(place: Place): boolean {
    if (jobs) return jobs.recent(place) !== undefined;
    return services.now() - (replayedJobs.get(roomKey(place)) ?? -Infinity) < FOLLOW_UP_MS;
  }

  function rules(turn: Turn): Verdict | undefined {
    const { message, self } = turn;
    const { place, sender } = message;
    if (message.isCommand || isCommandText(message.text)) return native("command");
    if (sender.isBot || !(isListed(config, place, sender.id) || turn.isOwner()))
      return native("not_trusted");
    if (jobs?.active(place).length && isStopRequest(message, self)) return delegate("stop_request");
    if (jobs && backendAt(config, services.settings, place).backend === "native")
      return native("router_off");
    if (isAboutJob(message.text) || isEcho(message, jobs?.recent(place)?.report))
      return native("own_output");
    if (message.media !== undefined && message.media !== "audio") return native("attachment");
    const { by, reason, verdict, bestGuess } = assess(turn);
    if (verdict !== "delegate" && hadJob(place) && isJobFollowUp(taskOf(turn), assess(turn)))
      return delegate("job_follow_up");
    return by === "rule" ? { verdict: bestGuess, reason } : undefined;
  }

  function scored(turn: Turn, reason: Verdict["reason"]): Verdict {
    const { bestGuess, score } = assess(turn);
    return { verdict: bestGuess, reason, score, threshold: TASK_THRESHOLD };
  }

  return {
    classifier,
    timeoutMs: config.timeoutMs,
    steps: [
      { name: "rule", run: rules },
      {
        name: "scorer",
        run: (turn) => (assess(turn).verdict === "unsure" ? undefined : scored(turn, "task_score")),
      },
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
        run(turn, { verdict, reason }) {
          if (verdict !== "delegate" || reason === "stop_request") return undefined;
          if (isForAnother(turn, services.host?.agents() ?? [])) return native("for_another");
          if (!jobs) replayedJobs.set(roomKey(turn.message.place), services.now());
          return undefined;
        },
      },
    ],
  };
}
