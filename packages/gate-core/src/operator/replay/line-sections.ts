import { kindOf } from "../../model/gate-kind.ts";
import { explainReason, VERDICT_WORDS } from "../../model/reasons.ts";
import { settingWords, shellWord } from "../commands.ts";
import { type Html, section } from "../report/html.ts";
import { type MissedLine, missedLines } from "../report/missed-line.ts";
import { trySettings } from "../trial/trial.ts";
import { adviceOn } from "../trial/verdict.ts";
import { capitalised, count } from "../wording.ts";
import type { LineList, ListedLine } from "./listed-lines.ts";
import { roomNames } from "./room-names.ts";
import { imaginedAgent, type Replayed } from "./summary/summary.ts";
import { strayLines } from "./summary/team.ts";
import { whenWritten } from "./summary/times.ts";

/** Each may add settings to try, and each of those plays a whole stretch. */
const MAX_TRIED = 25;
const UNTRIED = { words: "No setting was tried on this one. replay --set key=value tries any." };

const EVIDENCE = {
  label: "labelled as for the agent",
  answered: "the agent answered it in the chat",
  repeated: "its sender then asked the agent again",
};

type Remedies = ReadonlyMap<ListedLine, MissedLine["remedy"]>;

async function remediesFor({ gate, tally, options }: Replayed): Promise<Remedies> {
  const { lines } = tally.listed.lost;
  const remedies = new Map<ListedLine, MissedLine["remedy"]>();
  for (const [stretch, lost] of Map.groupBy(lines.slice(0, MAX_TRIED), (it) => it.stretch)) {
    if (!stretch) continue;
    const original = stretch.createGate();
    if (!original.logic.settingsToTry) return remedies;
    const wrong = lost.map(({ recorded }) => recorded);
    const all = await trySettings({ ...stretch, original }, wrong, options.model !== undefined);
    // A suggested name is taken from the text.
    const trials = all.trials.filter(({ setting }) => options.text || setting.key !== "names");
    for (const listed of lost) {
      const { words, setting } = adviceOn(original.kind, { ...all, trials }, listed.recorded);
      const commands = setting && {
        "In the room": `/${gate.command} ${settingWords(setting).join(" ")}`,
        ...(!setting.isCommand && {
          "In a replay": `--set ${shellWord(`${setting.key}=${setting.value}`)}`,
        }),
      };
      remedies.set(listed, { words, commands });
    }
  }
  return new Map(lines.map((listed) => [listed, remedies.get(listed) ?? UNTRIED]));
}

function listSection(
  { gate, options, tally }: Replayed,
  title: string,
  { lines, total }: LineList,
  remedies?: Remedies,
): Html | false {
  const rooms = roomNames([...tally.byRoom.keys()]);
  const entries = lines.map((listed): MissedLine => {
    const { room, line, verdict, reason, evidence, note } = listed;
    const what = verdict === "ask" ? "undecided" : VERDICT_WORDS[verdict];
    return {
      kind: whenWritten(listed),
      facts: [
        line.sender?.name,
        rooms.size > 1 && rooms.get(room),
        evidence && EVIDENCE[evidence],
        note,
      ],
      text: options.text
        ? [line.media && `[${line.media}]`, line.text].filter(Boolean).join(" ")
        : undefined,
      reason: `${capitalised(what)}, because ${explainReason(reason, gate.reasons)}.`,
      remedy: remedies?.get(listed),
    };
  });
  const cut = lines.length < total ? ` Only the first ${lines.length} are listed.` : "";
  return (
    total > 0 && section(title, missedLines(entries), `${count(total, "message")} in all.${cut}`)
  );
}

export async function lostSection(replayed: Replayed, title: string): Promise<Html | false> {
  return listSection(replayed, title, replayed.tally.listed.lost, await remediesFor(replayed));
}

export function otherLineSections(replayed: Replayed): (Html | false)[] {
  const { sent, notHandedOver, labelled } = replayed.tally.listed;
  const { followsRoom, claimed } = kindOf(replayed.gate);
  const name = imaginedAgent(replayed);
  return [
    ...strayLines(replayed.tally).map(([title, list]) => listSection(replayed, title, list)),
    listSection(replayed, `Not ${claimed}, though their label says to`, notHandedOver),
    name !== undefined && listSection(replayed, `What ${name} would have been sent`, sent),
    !followsRoom &&
      labelled === 0 &&
      listSection(replayed, `What would have been ${claimed}`, sent),
  ];
}
