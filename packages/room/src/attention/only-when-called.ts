import {
  type ChatCommand,
  CommandError,
  requireOwner,
  type Services,
} from "@openclaw-gates/gate-core";
import { inertInChat, notUnderstood, storeKey } from "@openclaw-gates/gate-core/internal";

const WORDS = /^(?:when called)?\W*$/iu;

/** What `off` offers: it switches the gate on, and keeps the agent to the lines that call it. */
export function onlyWhenCalledCommand({ settings }: Services, command: string): ChatCommand {
  const usage = "only when called";
  return {
    usage,
    run(request) {
      requireOwner(request);
      const { place, roomName, isDirect, args } = request;
      if (!WORDS.test(args)) throw notUnderstood(`/${command} ${usage}`);
      if (!place || (isDirect && !roomName)) {
        throw new CommandError(
          `Send this in the group, or add the group's name: /${command} ${usage} in Family`,
        );
      }
      storeKey(settings, place, "mode", "enforce");
      storeKey(settings, place, "addressedOnly", true);
      const room = roomName ? ` in ${inertInChat(roomName)}` : "";
      return [
        `The agent now answers${room || " here"} only when called: by its name, with a tag, or in a reply to it.`,
        `To let it join in by itself again, send: /${command} set addressedOnly off${room}`,
      ].join("\n");
    },
  };
}
