import { gatewaySdk } from "./kept-sdk.ts";

const TIMEOUT_MS = 30_000;

/**
 * Calls a method of the running gateway. It only reads, unless `change` is given.
 * It throws if none answers.
 */
export async function askGateway(
  method: string,
  change?: { readonly params: object; readonly timeoutMs: number },
): Promise<unknown> {
  const { callGatewayFromCli } = await gatewaySdk();
  const options = { timeout: String(change?.timeoutMs ?? TIMEOUT_MS), json: true };
  return callGatewayFromCli(method, options, change?.params ?? {}, {
    scopes: [change ? "operator.admin" : "operator.read"],
  });
}
