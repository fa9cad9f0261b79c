import { randomUUID } from "node:crypto";
import * as z from "zod";
import type { Person } from "../../cast.ts";
import { APP, type SlackMessage, TEAM, userId } from "./workspace.ts";

const element = z.looseObject({ text: z.unknown() });
const label = z.object({ text: z.string() });
const blocks = z.array(
  z.object({ block_id: z.string().optional(), elements: z.array(element).default([]) }),
);

/** https://docs.slack.dev/reference/interaction-payloads/block_actions-payload */
export function pressEnvelope(
  from: Person,
  message: SlackMessage | undefined,
  wanted: string,
  responseUrl: string,
): object {
  const action = blocks
    .parse(message?.blocks ?? [])
    .flatMap(({ block_id, elements }) => elements.map((each) => ({ ...each, block_id })))
    .find(({ text }) => label.safeParse(text).data?.text === wanted);
  if (!message || !action) throw new Error(`That message has no button "${wanted}".`);
  const { channel, ts, thread_ts } = message;
  const payload = {
    type: "block_actions",
    ...{ api_app_id: APP, team: { id: TEAM }, user: { id: userId(from), team_id: TEAM } },
    container: { type: "message", channel_id: channel, message_ts: ts, thread_ts },
    ...{ channel: { id: channel }, message, actions: [action] },
    ...{ trigger_id: randomUUID(), response_url: responseUrl },
  };
  return { type: "interactive", envelope_id: randomUUID(), payload };
}
