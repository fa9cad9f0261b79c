import {
  change,
  commandFor,
  type Html,
  safe,
  section,
  type View,
  type ViewRequest,
} from "@openclaw-gates/gate-core/tools";
import { trial } from "../trying.ts";

async function draw(request: ViewRequest): Promise<Html> {
  const { query, room, gates } = request;
  const text = query.line?.trim();
  const tried = text ? await trial(request, gates, { text, ask: false }) : undefined;
  const [outcome, ...reasons] = tried?.lines ?? [];
  const ask =
    text &&
    tried?.isUndecided &&
    change(request, {
      label: "Ask the classifier (one paid call for each gate)",
      words: ["ask", text],
      // With a space before it, a line that opens with a dash is no flag.
      command: commandFor(request, room?.id ?? "", ["try", "--ask", text.replace(/^-/u, " -")]),
    });
  return section(
    `Try a line in ${room?.name}`,
    safe`<div class="command"><label>A message, as if you wrote it there now<input type="text" id="line" name="line" maxlength="2000" dir="auto" autocomplete="off" value="${query.line}"></label><button id="try">Try it</button></div>
      <div id="tried" role="status">${outcome && safe`<h3>${outcome}</h3>`}${reasons.map((line) => safe`<p>${line}</p>`)}</div>${ask}`,
    "Nothing is posted, and the gates learn nothing from it.",
  );
}

export const TRY: View = {
  label: "Try a line",
  drawnFor: "any",
  needsRoom: true,
  isTimeless: true,
  draw,
  actions: {
    async ask(request) {
      const text = request.args.words?.join(" ") ?? "";
      return (await trial(request, request.gates, { text, ask: true })).lines.join("\n");
    },
  },
};
