/** Someone who writes in a chat: a person, or a bot. */
export interface Person {
  readonly id: number;
  readonly name: string;
  readonly username?: string;
  readonly isBot?: boolean;
}

export interface Agent {
  readonly id: string;
  /** Its `identity.name`. */
  readonly name: string;
  /** The username of its Telegram bot. Without one it has no Telegram account. */
  readonly bot?: string;
  /** The id of that account; the agent's id by default. */
  readonly account?: string;
  /** More fields for its entry in the host's config. */
  readonly entry?: Readonly<Record<string, unknown>>;
}

/** The gateway's owner. */
export const mara = { id: 1001, name: "Mara", username: "mara_k" } as const satisfies Person;
export const theo = { id: 1002, name: "Theo", username: "theo_b" } as const satisfies Person;
export const ines = { id: 1003, name: "Ines", username: "ines_r" } as const satisfies Person;

export const juno = {
  id: "main",
  name: "Juno",
  bot: "casa_helper_bot",
  account: "default",
} as const satisfies Agent;
export const otto = { id: "otto", name: "Otto", bot: "otto_code_bot" } as const satisfies Agent;
export const vera = { id: "vera", name: "Vera", bot: "vera_money_bot" } as const satisfies Agent;
