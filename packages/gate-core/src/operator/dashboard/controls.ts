import { type Html, safe } from "../report/html.ts";
import { printable } from "../wording.ts";

/** A choice that reloads the view with its name and value. */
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
  return safe`<label>${label}<select id="${name}" name="${name}">${items}</select></label>`;
}

/** The host gives a tab no way to change anything, so a change is a command for the owner to run. */
export function commandBox(label: string, command: string, id = ""): Html {
  return safe`<div class="command"><label>${label}<textarea id="${id}" readonly rows="2">${command}</textarea></label><button data-copy>Copy</button></div>`;
}
