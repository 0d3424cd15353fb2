export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f5f1; --card: #fff; --ink: #1d2330; --soft: #585f6e; --rule: #dedcd4; --field: #858b98;
  --accent: #24519e; --on-accent: #fff; --tint: #e9effa;
  --good: #1a6334; --good-tint: #e4f3e8; --warn: #7a4b00; --warn-tint: #fdf1d6; --bad: #a52323; --bad-tint: #fce9e7;
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #14171e; --card: #1d212b; --ink: #e8eaef; --soft: #a6adbb; --rule: #343a48; --field: #747c8d;
    --accent: #93b6f7; --on-accent: #10141c; --tint: #232f47;
    --good: #8ad6a2; --good-tint: #1b3324; --warn: #f0c674; --warn-tint: #3a2f15; --bad: #f5a09a; --bad-tint: #40201f;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
html { scroll-padding: 6rem 0; -webkit-text-size-adjust: 100%; }
body { margin: 0; background: var(--page); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: break-word; }
a { color: var(--accent); text-underline-offset: .15em; }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
h1, h2, h3 { line-height: 1.2; margin: 0 0 .75rem; }
h1 { font: 700 clamp(1.6rem, 5vw, 2.2rem)/1.15 Charter, "Iowan Old Style", Georgia, serif; }
h2 { font-size: 1.2rem; }
h3 { font-size: 1rem; }
p, ul, dl { margin: 0 0 .9rem; }
ul { padding-left: 1.2rem; }
code { font-family: var(--mono); overflow-wrap: anywhere; }
time + small { display: inline-block; margin-left: .3em; }
small, .soft { color: var(--soft); }
.lines { white-space: pre-line; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

.top { background: var(--card); border-bottom: 1px solid var(--rule); }
.top nav, main { max-width: 62rem; margin: 0 auto; padding: 0 1rem; }
.top nav { display: flex; white-space: nowrap; align-items: center; gap: 0 1.1rem; min-height: 3.4rem; }
.top a { color: var(--ink); text-decoration: none; padding: .6rem 0; }
.top .account { overflow: hidden; text-overflow: ellipsis; }
.top a:hover { color: var(--accent); }
.top .brand { display: flex; align-items: center; gap: .55rem; margin-right: auto; font-weight: 700; }
main { padding-block: 1.75rem 4rem; }
main.narrow { max-width: 30rem; }
.heading { display: flex; flex-wrap: wrap; align-items: center; gap: .3rem .9rem; margin-bottom: 1rem; }
.heading > * { margin: 0; min-width: 0; }
.heading > form { margin-left: auto; }
.tabs { display: flex; flex-wrap: wrap; gap: 0 1.3rem; margin-bottom: 1.25rem; border-bottom: 1px solid var(--rule); }
.tabs a { padding: .55rem 0; margin-bottom: -1px; color: var(--soft); text-decoration: none; border-bottom: 3px solid transparent; }
.tabs a:hover, .tabs [aria-current] { color: var(--ink); border-color: var(--accent); }
.tabs [aria-current] { font-weight: 600; }

.card { background: var(--card); border: 1px solid var(--rule); border-radius: .6rem; padding: 1.25rem; margin-bottom: 1.1rem; }
.card > :last-child, .note > :last-child, form > :last-child { margin-bottom: 0; }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 21rem), 1fr)); gap: 0 1.1rem; align-items: start; }
.gallery { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr)); gap: 0 1.1rem; align-items: start; }
.note { padding: .7rem 1rem; margin-bottom: 1rem; border-left: 4px solid; border-radius: .3rem; background: var(--tint); border-color: var(--accent); }
.note.good { background: var(--good-tint); border-color: var(--good); }
.note.warn { background: var(--warn-tint); border-color: var(--warn); }
.note.bad { background: var(--bad-tint); border-color: var(--bad); }
.badge { display: inline-block; padding: .1rem .6rem; border-radius: .75rem; font-size: .82rem; font-weight: 600; background: var(--tint); color: var(--accent); }
.badge.good { background: var(--good-tint); color: var(--good); }
.badge.warn { background: var(--warn-tint); color: var(--warn); }
.badge.bad { background: var(--bad-tint); color: var(--bad); }
.facts { display: grid; grid-template-columns: max-content 1fr; gap: .35rem 1.1rem; }
.facts dt { color: var(--soft); }
.facts dd { margin: 0; min-width: 0; }
.figures { display: flex; flex-wrap: wrap; gap: .75rem 2.5rem; }
.figures dt { color: var(--soft); font-size: .9rem; }
.figures dd { margin: 0; font-size: 1.7rem; font-weight: 700; line-height: 1.2; }
.secret { display: inline-block; padding: .4rem .8rem; border-radius: .4rem; background: var(--tint); font-size: 1.15rem; font-weight: 600; user-select: all; }
.picture { display: block; max-width: 100%; max-height: 26rem; padding: .4rem; margin-bottom: .6rem; background: #fff; border-radius: .3rem; }

.scroll { position: relative; overflow-x: auto; margin-bottom: .9rem; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .45rem .55rem; text-align: left; border-bottom: 1px solid var(--rule); }
thead th { font-size: .85rem; color: var(--soft); vertical-align: bottom; }
tbody tr:last-child > * { border-bottom: 0; }
.number { text-align: right; white-space: nowrap; }
.ranking { font-size: .92rem; white-space: nowrap; }
.ranking .name { min-width: 8rem; white-space: normal; font-weight: 600; }
abbr { text-decoration: none; }
.ranking .puzzle { padding-inline: .25rem; text-align: center; font-size: .8rem; }
.mark.good { color: var(--good); }
.mark.bad { color: var(--bad); }
tr.own { background: var(--tint); }

form { margin: 0 0 .9rem; }
.field { display: block; margin-bottom: .9rem; }
.field > span { display: block; font-weight: 600; margin-bottom: .15rem; }
.field i { font-weight: 400; font-size: .85rem; }
.field small { display: block; margin-top: .15rem; }
.check { display: flex; gap: .6rem; align-items: baseline; margin-bottom: .9rem; }
input, select, textarea, button { font: inherit; color: inherit; }
input:not([type=checkbox]), select, textarea { width: 100%; min-height: 2.75rem; padding: .5rem .65rem; border: 1px solid var(--field); border-radius: .4rem; background: var(--card); }
textarea.grid { font-family: var(--mono); white-space: pre; }
button, .button { display: inline-block; min-height: 2.75rem; padding: .55rem 1.2rem; border: 1px solid var(--accent); border-radius: .4rem; background: var(--accent); color: var(--on-accent); font-weight: 600; text-decoration: none; cursor: pointer; }
button:hover, .button:hover { filter: brightness(1.1); }
.quiet, .danger { background: var(--card); color: var(--accent); }
.danger { color: var(--bad); border-color: var(--bad); }
td button { min-height: 2rem; padding: .15rem .7rem; font-size: .9rem; white-space: nowrap; }
.row { display: flex; flex-wrap: wrap; align-items: end; gap: .6rem; margin-bottom: .9rem; }
.row > *, td form, td .row { margin-bottom: 0; }
.row .field { flex: 1 1 11rem; }
summary { padding: .45rem 0; cursor: pointer; color: var(--accent); font-weight: 600; }
details[open] > summary { margin-bottom: .5rem; }
details + details { border-top: 1px solid var(--rule); }
details[open] { padding-bottom: .75rem; }

.clock { position: sticky; top: 0; z-index: 5; display: flex; flex-wrap: wrap; align-items: center; gap: 0 1rem; padding: .6rem 1.25rem; box-shadow: 0 2px 8px #0002; }
.clock > div { flex: 1; }
.clock [role=timer] { font: 700 1.6rem/1.2 var(--mono); margin-right: .3rem; }
.clock.late [role=timer] { color: var(--bad); }
.clock [role=status] { display: block; color: var(--warn); font-weight: 600; }
.answer { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 3fr); gap: .2rem 1.25rem; padding: .8rem 0; border-top: 1px solid var(--rule); }
.answer label { font-weight: 600; }
.answer label small, .answer > div > small { display: block; font-weight: 400; }
.answer input[type=text] { font-family: var(--mono); letter-spacing: .05em; }
.answer input.unsent { border-color: var(--warn); background: var(--warn-tint); }
.answer .note { margin: .4rem 0 0; padding-block: .3rem; }
.answer > details { grid-column: 1 / -1; }
.answer > details > summary { padding: .2rem 0; font-size: .9rem; font-weight: 400; }
@media (max-width: 40rem) {
  .card { padding: 1rem .85rem; }
  .clock { padding: .5rem .85rem; }
  .answer, .facts { grid-template-columns: minmax(0, 1fr); }
  .answer label small { display: inline; margin-left: .4rem; }
  .facts { gap: 0; }
  .facts dd { margin-bottom: .5rem; }
  .tabs { gap: 0 .9rem; font-size: .92rem; }
  .secret { font-size: 1rem; }
  .clock [role=status] { font-size: .85rem; }
  .row .field { flex-basis: 8rem; }
  .stacked tr:last-child { border: 0; }
  .stacked thead { display: none; }
  .stacked tr { display: block; padding: .6rem 0; border-bottom: 1px solid var(--rule); }
  .stacked td { display: block; padding: .1rem 0; border: 0; text-align: left; white-space: normal; }
  .stacked td:empty { display: none; }
  .stacked td + td[data-label]::before { content: attr(data-label) ": "; color: var(--soft); }
}
@media print { .top, .tabs, button { display: none; } }
`;

export const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 26 26"><rect width="26" height="26" rx="4" fill="#24519e"/><path d="M4 4h6v6H4zm12 0h6v6h-6zm-6 6h6v6h-6zm-6 6h6v6H4zm6 0h6v6h-6z" fill="#fff"/></svg>`;
