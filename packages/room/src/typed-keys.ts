import type { TypedKey } from "@openclaw-gates/gate-core/internal";

const HOURS = /^(\d{1,2}(?::\d\d)?) ?(?:-|–|to) ?(\d{1,2}(?::\d\d)?)(?: (\S+))?$/u;

/** How an owner types those keys of a room that take more than a switch, a number or a word. */
export const TYPED_KEYS: Readonly<Record<string, TypedKey>> = {
  names: { takes: "one or more names with commas between", alias: "botName" },
  purpose: { takes: "a line of up to 200 characters", read: (typed) => typed },
  quietHours: {
    takes:
      "two times such as 22:00-07:00, with a time zone such as Europe/Berlin if it is not yours, or off",
    read(typed) {
      if (/^(?:off|no|false)$/iu.test(typed)) return null;
      const [, from, to, timeZone] = HOURS.exec(typed) ?? [];
      const time = (hour = ""): string | number => (hour.includes(":") ? hour : Number(hour));
      return from && { from: time(from), to: time(to), ...(timeZone && { timeZone }) };
    },
    write(value) {
      const [from, to, timeZone] = Object.values(value as object).map(String);
      return `${from}-${to} ${timeZone ?? ""}`.trim();
    },
  },
};
