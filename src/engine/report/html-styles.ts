import { COLOURS, TONE_COLOURS } from './outline.js';

const tones = Object.entries(TONE_COLOURS).map(
  ([tone, { text, fill }]) => `.${tone} { color: #${text}; background: #${fill}; }`,
);

export const HTML_STYLES: string = `
* { box-sizing: border-box; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
body { max-width: 58rem; margin: 0 auto; padding: 2.5rem 1.25rem; color: #${COLOURS.text}; background: #fff;
  font: 15px/1.55 system-ui, "Segoe UI", "Noto Sans", "Noto Sans Arabic", "Noto Sans CJK SC", sans-serif;
  overflow-wrap: break-word; }
header { margin-bottom: 1.5rem; }
h1 { margin: 0; font-size: 1.75em; line-height: 1.25; }
h2 { margin: 2em 0 .6em; padding-bottom: .3em; border-bottom: 1px solid #${COLOURS.line}; font-size: 1.25em; }
h3 { margin: 1.6em 0 .2em; font-size: 1em; }
h2, h3, h3 + p { break-after: avoid; }
p { margin: .4em 0; white-space: pre-line; }
ul, ol { margin: .4em 0; padding-inline-start: 1.4em; }
li { margin: .25em 0; }
.subtitle { font-size: 1.1em; color: #${COLOURS.muted}; }
.muted, dt, figcaption, footer { color: #${COLOURS.muted}; font-size: .9em; }
.notice { padding: .6em .9em; border-radius: 6px; color: #${TONE_COLOURS.warning.text}; background: #${TONE_COLOURS.warning.fill}; }
.scores { display: flex; flex-wrap: wrap; gap: 1em; margin-bottom: 1em; }
.scores > div { flex: 1 1 16em; padding: 1em 1.2em; border: 1px solid #${COLOURS.line}; border-radius: 8px; }
.figure { display: block; font-size: 2.4em; font-weight: 700; line-height: 1.3; color: #${COLOURS.accent}; }
.bar { display: block; height: 6px; margin: .2em 0 .4em; border-radius: 3px; background: #${COLOURS.line}; overflow: hidden; }
.bar > span { display: block; height: 100%; background: #${COLOURS.accent}; }
dl { display: grid; grid-template-columns: fit-content(40%) minmax(0, 1fr); gap: .25em 1.5em; align-items: baseline;
  margin: 1em 0; padding: 1em 1.2em; border-radius: 8px; background: #${COLOURS.panel}; }
dd { margin: 0; }
.table { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: .9em; }
th, td { padding: .45em .6em; border-bottom: 1px solid #${COLOURS.line}; text-align: start; vertical-align: top; }
th { background: #${COLOURS.panel}; }
.badge { display: inline-block; padding: .05em .55em; border-radius: 4px; font-size: .8rem; font-weight: 600; white-space: nowrap; }
${tones.join('\n')}
.checklist { padding: 0; list-style: none; }
figure { margin: .6em 0; padding: .5em .9em; border-inline-start: 3px solid #${COLOURS.accent}; background: #${COLOURS.panel}; }
blockquote { margin: 0; }
tr, li, figure, dl, .scores { break-inside: avoid; }
footer { margin-top: 2.5em; }
@page { margin: 18mm; @bottom-center { content: counter(page) " / " counter(pages); font: 9pt sans-serif; direction: ltr; } }
@media print { body { max-width: none; padding: 0; font-size: 10pt; } .table { overflow: visible; } .badge { font-size: 8pt; } }
`;
