import type { Transcript, TranscriptLine } from "@openclaw-gates/chat-exports";
import type { Identity } from "../../model/message.ts";
import { addressOf } from "../../text/address.ts";
import { ANSWER_MS, LineList, type ListedLine, REMEMBERED_LINES } from "./listed-lines.ts";
import { agentCalled, nameOf, type TeamLine } from "./team.ts";

export interface Share {
  taken: number;
  /** Lines that are known to be its own, by a label or by its answer in the chat, and what became of them. */
  meant: number;
  toNobody: number;
  toAnother: number;
}

interface Open {
  readonly listed: ListedLine;
  readonly agents: readonly string[];
}

/** Which of a team's agents took which lines. */
export class TeamTally {
  readonly shares: ReadonlyMap<string, Share>;
  readonly toNobody = new LineList();
  readonly toAnother = new LineList();
  readonly #team;
  /** Lines with no label that no agent has yet answered in the chat. */
  #open: Open[] = [];
  /** Those whom the last post called on. */
  #called: readonly Identity[] = [];

  constructor(team: readonly Identity[]) {
    this.#team = team;
    this.shares = new Map(
      team.map((agent) => [nameOf(agent), { taken: 0, meant: 0, toNobody: 0, toAnother: 0 }]),
    );
  }

  add(listed: ListedLine & { readonly line: TeamLine }, agents: readonly string[]): void {
    for (const share of agents.flatMap((name) => this.shares.get(name) ?? [])) share.taken += 1;
    const { meant = [], label } = listed.line;
    for (const name of meant) this.#check({ listed, agents }, name);
    if (label === undefined)
      this.#open = [...this.#open.slice(1 - REMEMBERED_LINES), { listed, agents }];
    this.#called = [];
  }

  /** The agent that answered a line in the real chat is taken to be the right one. */
  answeredBy(room: Transcript, post: TranscriptLine): void {
    const { at, thread, sender, text, to } = post;
    const author = agentCalled(this.#team, sender?.name, sender?.id);
    const isHandedOver = this.#called.some((agent) => agent === author);
    const named = addressOf(text, this.#team);
    this.#called = this.#team.filter(({ id }) => named.get(id) === "called");
    if (!author || isHandedOver) return;
    const name = nameOf(author);
    const near = this.#open.filter(({ listed: { line, ...it } }) => {
      const isHere = it.room === room && (line.thread === thread || String(line.id) === thread);
      return isHere && at - line.at <= ANSWER_MS && (to?.includes(line.sender?.id ?? "") ?? true);
    });
    const own = near.findLast(({ agents }) => agents.includes(name));
    const answered = own ?? near.findLast(({ agents }) => agents.length > 0) ?? near.at(-1);
    if (answered) this.#check(answered, name);
    // What a teammate took may yet get that teammate's answer.
    const stays = (each: Open): boolean =>
      !near.includes(each) || (own !== undefined && each.agents.some((other) => other !== name));
    this.#open = this.#open
      .filter(stays)
      .map((each) =>
        each === own ? { ...each, agents: each.agents.filter((it) => it !== name) } : each,
      );
  }

  #check({ listed, agents }: Open, name: string): void {
    const share = this.shares.get(name);
    if (!share || listed.verdict === "ask") return;
    share.meant += 1;
    if (agents.includes(name)) return;
    const fate = agents.length === 0 ? "toNobody" : "toAnother";
    share[fate] += 1;
    const taker = agents.length === 0 ? "" : `, taken by ${agents.join(" and ")}`;
    this[fate].add({ ...listed, note: `for ${name}${taker}` });
  }
}
