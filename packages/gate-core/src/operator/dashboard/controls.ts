import { commandFor } from "../commands.ts";
import { type Html, safe } from "../report/html.ts";
import { printable } from "../wording.ts";
import type { Action } from "./query.ts";
import type { ViewRequest } from "./view.ts";

/** A choice that draws the view anew with its name and value. */
export function choice(
  name: string,
  label: string,
  options: Iterable<readonly [string, string]>,
  chosen = "",
): Html {
  const items = Array.from(
    options,
    ([value, text]) =>
      safe`<option value="${value}"${value === chosen && safe` selected`}>${printable(text)}</option>`,
  );
  return safe`<label id="choose-${name}">${label}<select id="${name}" name="${name}">${items}</select></label>`;
}

/** Has the page ask with this value from now on. An empty one drops the key. */
export function pin(name: string, value = ""): Html {
  return safe`<input type="hidden" name="${name}" value="${value}">`;
}

export function commandBox(label: string, command: string, id: string): Html {
  return safe`<div class="command" id="${id}"><label>${label}<textarea readonly rows="1" tabindex="-1">${command}</textarea></label><button data-copy>Copy</button></div>`;
}

/** The attribute with which a button carries an action out. */
export function acting(action: Action): Html {
  return safe` data-act="${JSON.stringify(action)}"`;
}

interface Change {
  readonly label: string;
  readonly words: readonly string[];
  /** By default the chosen one. */
  readonly room?: string;
  /** By default the same words, for the terminal. */
  readonly command?: string;
}

/** A button where the page may act, and otherwise the command that does the same. */
export function change(request: ViewRequest, { label, words, command, ...about }: Change): Html {
  const { runtime, canAct } = request;
  const room = about.room ?? request.room?.id;
  const id = encodeURIComponent([runtime.gate.id, room, ...words].join("-"));
  if (!canAct) return commandBox(label, command ?? commandFor(request, room ?? "", words), id);
  const action = { gate: runtime.gate.id, room, words: [...words] };
  return safe`<button id="${id}"${acting(action)}>${label}</button>`;
}
