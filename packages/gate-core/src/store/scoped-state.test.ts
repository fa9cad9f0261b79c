import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openScopedState } from "./scoped-state.ts";

const chat = { channel: "telegram", chat: "-100" };
const topic = (thread) => ({ ...chat, thread });
let dir, path, log;

beforeEach(() => {
  dir = mkdtempSync(join(tmpdir(), "scoped-"));
  path = join(dir, "settings.json");
  log = { info: vi.fn(), warn: vi.fn() };
});
afterEach(() => rmSync(dir, { recursive: true }));

test("the narrowest scope wins, also when it says off, and after a restart", () => {
  const state = openScopedState(path, log);
  state.set("mode", "shadow", topic("12"), "global");
  state.set("mode", "enforce", topic("12"), "session");
  state.set("mode", "off", topic("12"), "thread");

  const reopened = openScopedState(path, log);
  expect(reopened.resolve("mode", topic("12"))).toEqual({ value: "off", scope: "thread" });
  expect(reopened.resolve("mode", topic("40"))).toEqual({ value: "enforce", scope: "session" });
  expect(reopened.resolve("mode", { ...chat, chat: "-2" })?.scope).toBe("global");
  expect(reopened.resolve("backend", chat)).toBeUndefined();
});

test("outside a thread the thread scope is the chat, and with no chat it is refused", () => {
  const state = openScopedState(path, log);
  expect(state.set("mode", "off", chat, "thread")).toBe("session");
  expect(() => state.set("mode", "off", undefined, "thread")).toThrow("needs a chat");
  expect(state.resolve("mode", undefined)).toBeUndefined();
});

test("the first format opens, also as a Windows editor saves it", () => {
  const stored = '{\r\n"version": 1,\r\n"scopes": {"telegram:-100": {"mode": "off"}}\r\n}';
  writeFileSync(path, `\uFEFF${stored}`);
  expect(openScopedState(path, log).resolve("mode", chat)?.value).toBe("off");
});

test.each(['{"version":1,"sco', "null", "[]", "", '{"version":2,"scopes":{}}'])(
  "the file %j is set aside and reported, never overwritten",
  (content) => {
    writeFileSync(path, content);
    const state = openScopedState(path, log);
    state.set("mode", "off", chat, "session");

    const aside = readdirSync(dir).find((name) => name.includes("damaged"));
    expect(readFileSync(join(dir, aside), "utf8")).toBe(content);
    expect(state.problem).toContain(aside);
    expect(log.warn).toHaveBeenCalledOnce();
  },
);

test("a setting that could not be stored does not take effect", () => {
  const state = openScopedState(path, log);
  mkdirSync(`${path}.draft`);
  expect(() => state.set("mode", "off", chat, "session")).toThrow();
  expect(state.resolve("mode", chat)).toBeUndefined();
});

test("a file that cannot be read is left alone", () => {
  mkdirSync(path);
  const state = openScopedState(path, log);
  expect(() => state.set("mode", "off", chat, "session")).toThrow("cannot be read");
});
