/** The colours stay apart for readers with red-green colour blindness. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f3f4f6, #111418);
  --card: light-dark(#ffffff, #1b2027);
  --text: light-dark(#1b2027, #e6e9ee);
  --muted: light-dark(#59626f, #9ea8b6);
  --line: light-dark(#e3e6ea, #2d343e);
  --claimed: light-dark(#1f6fc5, #5aa7f5);
  --passed: light-dark(#a9b3c1, #5d6879);
  --undecided: light-dark(#8a63c9, #b79af0);
  --fault: light-dark(#c93c20, #ff8266);
  --spend: light-dark(#d79500, #f0b93a);
}
* { box-sizing: border-box; }
body {
  max-width: 1140px; margin: 0 auto; padding: 20px 14px 32px;
  background: var(--page); color: var(--text); font: 15px/1.45 system-ui, sans-serif;
  overflow-wrap: anywhere;
}
h1 { margin: 0; font-size: 1.5rem; }
h2 { margin: 0 0 10px; font-size: 1.05rem; }
p { margin: 6px 0 0; color: var(--muted); font-size: 0.9rem; }
dl, main { display: grid; gap: 12px; margin: 14px 0 0; }
dl { grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); }
main { grid-template-columns: repeat(auto-fit, minmax(min(100%, 440px), 1fr)); }
dl > div, section { min-width: 0; padding: 14px; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
dt, small { color: var(--muted); font-size: 0.85rem; }
dd { margin: 0; }
dd b { display: block; font-size: 1.55rem; font-weight: 650; }
figure { margin: 0; }
figcaption { display: flex; flex-wrap: wrap; gap: 2px 14px; margin-top: 6px; color: var(--muted); font-size: 0.85rem; }
figcaption i { display: inline-block; width: 10px; height: 10px; margin-right: 5px; border-radius: 2px; }
.claimed { background: var(--claimed); }
.passed { background: var(--passed); }
.undecided { background: var(--undecided); }
.fault { background: var(--fault); }
.spend { background: var(--spend); }
.narrow { display: none; }
@media (max-width: 480px) { .narrow { display: block; } .wide { display: none; } }
table { width: 100%; border-collapse: collapse; font-size: 0.9rem; }
th { color: var(--muted); font-weight: 500; text-align: left; }
th, td { padding: 5px 0; border-bottom: 1px solid var(--line); vertical-align: top; }
tbody tr:last-child td { border: 0; }
:is(th, td) + :is(th, td) { padding-left: 12px; text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.bar { display: flex; height: 5px; margin-top: 3px; }
q { display: block; }
.across { grid-column: 1 / -1; }
.figures th { white-space: normal; overflow-wrap: normal; }
@media (max-width: 720px) {
  .figures thead { display: none; }
  .figures tr { display: block; padding: 8px 0; border-bottom: 1px solid var(--line); }
  .figures td { display: flex; justify-content: space-between; gap: 12px; padding: 1px 0; border: 0; }
  .figures td:first-child { font-weight: 600; }
  .figures td + td::before { content: attr(data-heading); color: var(--muted); white-space: normal; text-align: left; }
}
aside { margin-top: 12px; padding: 4px 14px 10px; border-left: 4px solid var(--spend); background: var(--card); }
aside p { color: var(--text); }
.loss a { color: var(--fault); }
.missed { margin: 0; padding: 0; list-style: none; }
.missed li { padding: 8px 0; border-bottom: 1px solid var(--line); }
.missed p { margin: 0; }
code { user-select: all; color: var(--text); font-size: 0.85rem; }
`;
