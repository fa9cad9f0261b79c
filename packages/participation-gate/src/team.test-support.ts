import type {
  Decision,
  Host,
  Identity,
  Message,
  Reading,
  Services,
} from "@openclaw-gates/gate-core";
import {
  createRegistry,
  type ScriptedAnswer,
  type TestRoom,
  testRoom,
  type TestRoomOptions,
} from "@openclaw-gates/gate-core/testing";
import { participationGate } from "./gate.ts";

export const JUNO: Identity = { id: "main", names: ["Juno"], roleSummary: "household, calendar" };
export const OTTO: Identity = { id: "otto", names: ["Otto"], roleSummary: "code" };
export const VERA: Identity = { id: "vera", names: ["Vera"], roleSummary: "money" };

export function score(participationScore: number, more: object = {}): string {
  return JSON.stringify({ participationScore, ...more });
}

/** The answer for a team, by name. */
export function scores(participationScores: Record<string, number>, more: object = {}): string {
  return JSON.stringify({ participationScores, ...more });
}

const UNSURE = {
  agent: 0.2,
  room: 0.7,
  person: 0.1,
  urgent: 0,
  answers: 0,
  call: 0,
  thanks: 0,
  coding: 0,
};

/** A reader that says the same of every line. By default it leaves each to the classifier. */
export function readerOf(reading: Partial<Reading> = {}): NonNullable<Services["reader"]> {
  return { read: () => Promise.resolve({ ...UNSURE, ...reading }), prepare: () => undefined };
}

export function hostOf(agents: readonly Identity[]): Host {
  return {
    stateDir: "",
    agents: () => agents,
    workspaceOf: () => "",
    send: () => Promise.resolve(false),
    tellAgent: () => Promise.resolve(),
  };
}

/** Returns the way to put one of a gateway's agents into the group, enforcing. */
export function gatewayOf(
  agents: readonly Identity[],
  shared: object = {},
  services: TestRoomOptions["services"] = { registry: createRegistry(), reader: readerOf() },
): (self: Identity, answer?: ScriptedAnswer, config?: object) => TestRoom {
  return (self, answer, config) =>
    testRoom(participationGate, {
      self,
      answer,
      config: { mode: "enforce", ...shared, ...config },
      services: { host: hostOf(agents), ...services },
    });
}

/** Every agent gets the message at once. */
export function sayToAll(
  rooms: readonly TestRoom[],
  sender: string,
  text: string,
  more?: Partial<Message>,
): Promise<(Decision | undefined)[]> {
  return Promise.all(rooms.map((room) => room.say(sender, text, more)));
}
