const TIMEOUT_MS = 30_000;

/** From a terminal, calls a method of the running gateway that only reads. It throws if none answers. */
export async function askGateway(method: string): Promise<unknown> {
  const { callGatewayFromCli } = await import("openclaw/plugin-sdk/gateway-runtime");
  const options = { timeout: String(TIMEOUT_MS), json: true };
  return callGatewayFromCli(method, options, {}, { scopes: ["operator.read"] });
}
