import type { Conversation } from "../model/conversation.ts";
import { claims, type Decision, type Mode } from "../model/decision.ts";
import type { GateKind } from "../model/gate-kind.ts";
import { clip, groupMessage, type Identity, type Message } from "../model/message.ts";
import { agentRoomKey, type Place } from "../model/place.ts";
import { createRunner, type RunnerOptions } from "../pipeline/runner.ts";
import type { Ledger } from "../store/ledger/ledger.ts";
import { type Registry, sharedCache } from "../store/registry.ts";
import type { Effect, MessageEvent, Outcome, ReplyEvent } from "./events.ts";
import { Histories } from "./histories.ts";
import { type Peer, sharedPeers, withExemptions } from "./peers.ts";
import { keepSkipped, takeSkipped } from "./skipped-lines.ts";

/** How long after a message the agent's words still count as the answer to its sender. */
const ANSWERING_MS = 35 * 60_000;
const COMMAND_ANSWER_MS = 30_000;

/** What the next post under an agent's name in a room will be the answer to. */
interface Exchange {
  isDirect?: boolean;
  asked?: Pick<Message, "sender" | "at">;
  commandAt?: number;
}

const sharedExchanges = sharedCache<Exchange>({
  name: "exchanges",
  version: 1,
  bound: { max: 4000 },
});

export interface EngineOptions extends Omit<RunnerOptions, "pass">, Omit<Peer, "passedOver"> {
  readonly id: string;
  readonly kind: GateKind;
  readonly registry: Registry;
  readonly ledger: Ledger;
  now(): number;
  agents(): readonly Identity[];
  modeAt(place: Place): Mode;
  identify(self: Identity): Identity;
  apply(decision: Decision, message: Message, conversation: Conversation): Promise<boolean>;
}

/** One gate's policy, with no host and no clock of its own. Gateways, replays and tests all drive it. */
export class Engine {
  readonly histories: Histories;
  readonly #options;
  readonly #peers;
  readonly #exchanges;
  readonly #run;

  constructor(options: EngineOptions) {
    const { kind, registry, pipeline } = options;
    const peers = sharedPeers(registry);
    this.histories = new Histories(registry, () => kind.followsRoom || peers.size > 1);
    this.#options = options;
    this.#peers = peers;
    this.#exchanges = sharedExchanges(registry);
    this.#run = createRunner({
      ...options,
      pipeline: kind.followsRoom ? withExemptions(pipeline, peers) : pipeline,
      pass: kind.pass,
    });
  }

  /** Takes its place among the gates of this process, and returns the way to leave. */
  join(): () => void {
    const { id, ledger } = this.#options;
    const peer: Peer = { ...this.#options, passedOver: (message) => ledger.asked(message) };
    this.#peers.set(id, peer);
    return () => void (this.#peers.get(id) === peer && this.#peers.delete(id));
  }

  /** Records the message at once, so the next need not wait for its outcome. */
  async message(event: MessageEvent): Promise<Outcome> {
    const { message, replyPlace = message.place } = event;
    const { agent, sender, isCommand } = message;
    const { registry, ledger, priority } = this.#options;
    const at = this.#options.now();
    const exchange = this.#exchangeAt(agent, replyPlace);
    exchange.isDirect = message.isDirect;
    ledger.asked(message);
    if (isCommand) exchange.commandAt = at;
    if (isCommand && event.answerCommand && (await event.answerCommand())) {
      return { effect: this.#claim(message, "command", false) };
    }

    const decision = await this.judge(event);
    const isClaimed = decision?.applied && claims(decision.verdict);
    const isSkip = isClaimed === true && decision.verdict === "skip";
    const isLast = [...this.#peers.values()].every((peer) => peer.priority >= priority);
    if (isSkip) keepSkipped(registry, message);
    // Until the last gate has passed it, the message may still be kept from the agent.
    else if (!isCommand && (isClaimed || isLast) && at >= (exchange.asked?.at ?? 0)) {
      exchange.asked = { sender, at };
      if (at >= (exchange.commandAt ?? 0)) exchange.commandAt = undefined;
    }
    if (isClaimed) return { decision, effect: this.#claim(message, decision.reason, isSkip) };
    const note = isLast && !isCommand ? takeSkipped(registry, message, event.isShown) : undefined;
    return { decision, effect: { kind: "pass", note } };
  }

  /** One decision for each message, however often it is reported. Nothing where the gate is off. */
  judge({ message, isOwner, conversation, ...event }: MessageEvent): Promise<Decision> | undefined {
    const options = this.#options;
    const self = options.identify(event.self);
    const { history, pending, decisions, repliesInThread } = this.histories.arrive(message, self);
    const mode = options.modeAt(message.place);
    if (mode === "off") return undefined;
    return (pending[options.id] ??= this.#run(
      {
        message: repliesInThread ? { ...message, mention: "reply" } : message,
        history,
        self,
        mode,
        earlier: decisions,
        isOwner,
      },
      conversation && ((decision) => options.apply(decision, message, conversation)),
    ).then((decision) => (decisions[options.id] = decision)));
  }

  /** Returns the sender ids of those whom the agent answered. */
  reply({ self, place, id, isFromModel, ...reply }: ReplyEvent): readonly string[] {
    const { isDirect, asked, commandAt = -Infinity } = this.#exchangeAt(self.id, place);
    const at = this.#options.now();
    const to = reply.to ?? (asked && at - asked.at < ANSWERING_MS ? [asked.sender.id] : []);
    if (isDirect || (!isFromModel && at - commandAt < COMMAND_ANSWER_MS)) return to;
    const text = clip(reply.text);
    this.histories.replied(self.id, place, { id, at, text, to }, this.#options.identify(self));

    const sender = { id: self.id, name: self.names[0] ?? self.id, isBot: true };
    for (const coworker of this.#options.agents()) {
      if (coworker.id === self.id) continue;
      const heard = groupMessage({ at, place, sender, text, tagged: to, agent: coworker.id });
      this.histories.overhear(heard, coworker);
    }
    return to;
  }

  /** A command came as no message. What is posted next is its output, not the agent speaking. */
  command(agent: string, place: Place): void {
    this.#exchangeAt(agent, place).commandAt = this.#options.now();
  }

  /** Who wrote the last message that reached the agent. */
  askerAt(agent: string, place: Place): Message["sender"] | undefined {
    return this.#exchangeAt(agent, place).asked?.sender;
  }

  #exchangeAt(agent: string, place: Place): Exchange {
    const key = agentRoomKey({ agent, place });
    let exchange = this.#exchanges.get(key);
    if (!exchange) this.#exchanges.set(key, (exchange = {}));
    return exchange;
  }

  #claim(message: Message, reason: string, isSkip: boolean): Effect {
    // Or the later gates would report that their hook is not being called.
    for (const peer of this.#peers.values()) {
      if (peer.priority < this.#options.priority) peer.passedOver?.(message);
    }
    return { kind: "claim", reason, isSkip };
  }
}
