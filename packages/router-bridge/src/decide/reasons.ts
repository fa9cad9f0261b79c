export const ROUTER_REASONS = {
  stop_request: "it asks to stop a job",
  local_guess: { words: "that was the gate's best guess, with no model to ask", isJudged: true },
  reader_unavailable: "the built-in reader does not work, so the agent took the message",
  names_file: "it is an order to change a named source file",
  router_off: "the router is off here",
  not_trusted: "its sender may not start jobs",
  own_output: "it repeats a job's own message",
  attachment: "it has an attachment, which the router CLI would not get",
  job_follow_up: "it follows up a job",
  answers_job: "it answers a job's question",
  answers_request: "it may answer a job's permission request",
  asks_status: "it asks how far a job is",
  joins_task: "it is the rest of a task that came in pieces",
  work_order: "it says what to do with a job's changes",
  quoted: "it only forwards or quotes somebody else's words",
  too_old: "it is too old to start a job by itself",
  everyday: "it is not about work on code",
  task_score: "the built-in reader was sure",
  for_another: "it is addressed to somebody else",
} as const;

export type RouterReason = keyof typeof ROUTER_REASONS;
