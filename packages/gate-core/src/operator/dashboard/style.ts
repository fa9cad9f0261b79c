import { STYLE } from "../report/style.ts";

/** The report's, and what the dashboard adds to it. */
export const DASHBOARD_STYLE = `${STYLE}
dl { grid-template-columns: repeat(auto-fit, minmax(135px, 1fr)); }
header, nav, .filters, .buttons, .command { display: flex; flex-wrap: wrap; gap: 8px; align-items: end; }
header { justify-content: space-between; align-items: center; }
nav { gap: 4px; }
nav button { padding: 6px 10px; }
.filters, .stack, .cards, .foot { margin-top: 12px; }
.filters label { flex: 1 1 130px; min-width: 0; }
label { display: block; color: var(--muted); font-size: 0.85rem; }
select, textarea, input { display: block; width: 100%; margin: 2px 0 0; }
select, textarea, button, input[type="text"] {
  min-height: 40px; padding: 6px 12px; border: 1px solid var(--line); border-radius: 8px;
  background: var(--card); color: var(--text); font: inherit; font-size: 0.95rem;
}
input { min-height: 36px; accent-color: var(--claimed); }
textarea { font: 0.85rem ui-monospace, monospace; resize: none; field-sizing: content; }
button, summary, #notice { cursor: pointer; }
button[aria-current], button[aria-pressed="true"] { background: var(--text); color: var(--card); }
button[aria-busy] { opacity: 0.5; cursor: progress; }
:focus-visible { outline: 2px solid var(--claimed); outline-offset: 2px; }
a, summary { color: var(--claimed); }
summary { margin-top: 6px; font-size: 0.9rem; }
.cards { display: grid; gap: 12px; grid-template-columns: repeat(auto-fit, minmax(min(100%, 240px), 1fr)); }
.stack { display: grid; gap: 12px; align-content: start; min-width: 0; }
.stack > main, .stack .stack { margin: 0; }
main { align-items: start; }
.missed li:last-child { border: 0; }
.dot { display: inline-block; width: 9px; height: 9px; margin-right: 6px; border-radius: 50%; }
.buttons, .command, .advice, section > button, .advice > button { margin-top: 6px; }
.command { flex: 1 1 100%; }
.command label { flex: 1 1 200px; }
li .buttons button { min-height: 34px; padding-block: 3px; font-size: 0.85rem; }
.pinned { position: sticky; top: 0; background: var(--card); }
[data-decision] { scroll-margin-block: 110px 60px; }
@media (hover: none) { .keys { display: none; } }
#notice {
  position: sticky; bottom: 12px; width: fit-content; max-width: 100%; margin: 12px auto 0; border-radius: 8px;
  background: var(--text); color: var(--card); white-space: pre-line;
}
#notice:not(:empty) { padding: 8px 14px; }
pre { margin: 8px 0 0; overflow-x: auto; font-size: 0.8rem; }
h3 { margin: 12px 0 0; font-size: 1rem; }
.said { white-space: pre-line; }
.added { color: light-dark(#116329, #6fdd8b); }
.warning, .removed { color: var(--fault); }
`;
