import * as z from "zod";

/** Below this the model wanted to say something else, and the shares of the answers mean little. */
const MIN_MASS = 0.5;

const candidate = z.object({ token: z.string(), logprob: z.number().nullable() });
const position = candidate.extend({ top_logprobs: z.array(candidate) });
const chatResponse = z.object({
  choices: z.array(z.object({ logprobs: z.object({ content: z.array(position) }) })),
});

function plain(token: string): string {
  return token.replace(/[\s*"'`]/g, "").toLowerCase();
}

/** How likely each answer was, from the candidates for the first word of an OpenAI chat response. */
export function readProbabilities(
  body: unknown,
  answers: readonly string[],
): { probabilities?: Record<string, number>; wantedOther?: boolean } {
  const positions = chatResponse.safeParse(body).data?.choices[0]?.logprobs.content;
  const candidates = positions?.find(({ token }) => plain(token) !== "")?.top_logprobs ?? [];
  if (candidates.length === 0) return {};
  const massOf = (answer: string): number =>
    candidates
      .filter(({ token }) => plain(token) !== "" && plain(answer).startsWith(plain(token)))
      .reduce((sum, { logprob }) => sum + Math.exp(logprob ?? -Infinity), 0);
  const total = answers.reduce((sum, answer) => sum + massOf(answer), 0);
  if (total < MIN_MASS) return { wantedOther: true };
  // One token cannot tell "1" from "10".
  if (new Set(answers.map((answer) => plain(answer)[0])).size < answers.length) return {};
  return {
    probabilities: Object.fromEntries(answers.map((answer) => [answer, massOf(answer) / total])),
  };
}
