import { CommandError } from "@openclaw-gates/gate-core";

/**
 * Why a job or a command cannot go ahead, with the fix. The chat is shown it. Such a job never
 * falls back to the native agent, which has neither the branch nor the sandbox.
 */
export class Refusal extends CommandError {}
