import type { OpenClawConfig } from "openclaw/plugin-sdk/plugin-entry";
import { type Adapter, promptOf } from "../../providers/adapter.ts";
import { accountOf } from "../../providers/connection.ts";
import { formatModel, withProfile } from "../../providers/endpoints.ts";
import { failureOfResponse, refusal } from "../../providers/failures.ts";
import type { Key, NamedModel } from "../../providers/model-host.ts";
import { prepareCompletion } from "../unstable/simple-completion.ts";
import { callFailed, optionsOf, replyOf } from "./call.ts";

interface TransportQuery {
  readonly cfg: OpenClawConfig;
  readonly agent: string;
  readonly model: NamedModel;
  readonly key: Key | undefined;
}

async function prepare({ cfg, agent, model, key }: TransportQuery): Promise<Adapter | undefined> {
  const modelRef = withProfile(formatModel(model), model.profile ?? key?.profile);
  const complete = await prepareCompletion(cfg, agent, modelRef);
  if (complete === undefined) return undefined;

  return async (request) => {
    const prompt = promptOf(request.question, request.isPlain);
    const result = await complete(prompt, optionsOf(request)).catch(() => {
      throw callFailed(request);
    });
    const { status, waitMs, errorMessage: body } = result;
    if (status > 0) throw failureOfResponse(request, { status, waitMs, body });
    if (/content_filter|refusal/.test(body)) throw refusal(request);
    if (body !== "") throw callFailed(request);
    return replyOf(result, request);
  };
}

export type Transports = (query: TransportQuery) => Promise<Adapter | undefined>;

/** The host keeps each preparation until it shuts down, so one is made per config, model and key. */
export function createTransports(): Transports {
  const byConfig = new WeakMap<OpenClawConfig, Map<string, Promise<Adapter | undefined>>>();
  return (query) => {
    const known = byConfig.get(query.cfg) ?? new Map<string, Promise<Adapter | undefined>>();
    byConfig.set(query.cfg, known);
    const id = accountOf(query.agent, query.model, query.key);
    const transport = known.get(id) ?? prepare(query);
    known.set(id, transport);
    return transport;
  };
}
