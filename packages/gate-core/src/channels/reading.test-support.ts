import type { Message } from "../model/message.ts";
import { inboundContext } from "./context.ts";
import { toMessage } from "./message.ts";
import { profileOf } from "./profiles.ts";
import type { ChannelSource } from "./reading.ts";

type Answers = Partial<ChannelSource>;

/**
 * Reads a context through a channel's profile, for an agent called Juno. `answers` stands for the
 * channel's plugin. A lookup that it lacks fails.
 */
export function readerOn(
  Provider: string,
  answers: Answers,
): (fields: object, more?: Answers) => Promise<Message & { missing?: string }> {
  return async (fields, more = {}) => {
    const raw = { Provider, From: "channel:1", ChatType: "channel", GroupSpace: "9", ...fields };
    const context = inboundContext.parse(raw);
    const self = { id: "main", names: ["Juno"] };
    const source: Answers = {
      raw,
      config: {},
      agentNames: self.names,
      nameOf: () => undefined,
      remember: (_key, load) => load().catch(() => undefined),
      ...answers,
      ...more,
    };
    const reading = await profileOf(Provider).read?.(context, source as ChannelSource);
    const facts = { self, reading, now: 5, sentIds: [], requiresMention: () => false };
    return { ...toMessage(context, facts), missing: reading?.missing };
  };
}
