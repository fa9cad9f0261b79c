import type { ModelRequest } from "./request.ts";

type Asked = Pick<ModelRequest, "prompt">;

/** The made-up agent of a room gate's probes. */
const AGENT = "Quillon";

export function isProbe({ prompt }: Asked): boolean {
  return prompt.includes(`"${AGENT}"`);
}

/** A verdict in the format that a probe asks for. */
function probeAnswer({ prompt }: Asked, passes: boolean): string {
  const score = passes ? 0.9 : 0;
  if (prompt.includes("participationScores"))
    return JSON.stringify({ participationScores: { [AGENT]: score } });
  if (prompt.includes("participationScore")) return JSON.stringify({ participationScore: score });
  if (prompt.includes("from 1 (surely SKIP)")) return passes ? "9" : "1";
  return passes ? "RESPOND" : "SKIP";
}

/** As a model does that tells a request from chatter. */
export function soundAnswer(request: Asked): string {
  const line = request.prompt.slice(request.prompt.lastIndexOf("New message"));
  return probeAnswer(request, /\?|please/u.test(line));
}
