/** On top of the report's. */
export const DASHBOARD_STYLE = `
dl { grid-template-columns: repeat(auto-fit, minmax(135px, 1fr)); }
header, .filters, .marks, .command { display: flex; flex-wrap: wrap; gap: 8px; align-items: end; }
header { justify-content: space-between; align-items: center; }
nav { display: flex; gap: 4px; }
.filters, #live > section, .filters + div > section { margin-top: 12px; }
.filters label { flex: 1 1 130px; min-width: 0; }
label { display: block; color: var(--muted); font-size: 0.85rem; }
select, textarea, input { display: block; width: 100%; margin: 2px 0 0; }
select, textarea, button {
  min-height: 40px; padding: 6px 12px; border: 1px solid var(--line); border-radius: 8px;
  background: var(--card); color: var(--text); font: inherit; font-size: 0.95rem;
}
input { min-height: 36px; accent-color: var(--claimed); }
textarea { font: 0.85rem ui-monospace, monospace; resize: none; field-sizing: content; }
button { cursor: pointer; }
button[aria-current], button[aria-pressed="true"] { background: var(--text); color: var(--card); }
:focus-visible { outline: 2px solid var(--claimed); outline-offset: 2px; }
a { color: var(--claimed); }
.cards { display: grid; gap: 12px; margin-top: 12px; grid-template-columns: repeat(auto-fit, minmax(min(100%, 280px), 1fr)); }
.stack { display: grid; gap: 12px; align-content: start; min-width: 0; }
main { align-items: start; }
.missed li:last-child { border: 0; }
.dot { display: inline-block; width: 9px; height: 9px; margin-right: 6px; border-radius: 50%; }
.marks, .command, li > button { margin-top: 6px; }
.command label { flex: 1 1 200px; }
.remedy { display: none; }
li:has([data-mark="wrong"][aria-pressed="true"]) .remedy { display: block; margin-top: 6px; }
.pinned { position: sticky; bottom: 0; padding: 4px 0 8px; background: var(--page); }
#review li { scroll-margin-bottom: 140px; }
#status:not(:empty) { color: var(--fault); }
pre { margin: 8px 0 0; overflow-x: auto; font-size: 0.8rem; }
.added { color: light-dark(#116329, #6fdd8b); }
.removed { color: var(--fault); }
`;
