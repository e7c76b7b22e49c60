import { directionOf, type Language } from '../../contract/languages.js';
import { cellText, formatPercent, isRightToLeft, printable } from './format-text.js';
import { HTML_STYLES } from './html-styles.js';
import type { Badge, Cell, Outline, OutlinePart, OutlineTable } from './outline.js';

/** One file that needs no network and runs no script, and whose own policy forbids both. */
export function writeHtml({ title, subtitle, footer, language, parts }: Outline): string {
  return `<!doctype html>
<html lang="${language}" dir="${directionOf(language)}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(subtitle ? `${title}: ${subtitle}` : title)}</title>
<style>${HTML_STYLES}</style>
</head>
<body>
<header><h1>${escapeHtml(title)}</h1><p class="subtitle">${isolated(subtitle)}</p></header>
<main>
${parts.map((part) => partHtml(part, language)).join('\n')}
</main>
<footer>${escapeHtml(footer)}</footer>
</body>
</html>
`;
}

function escapeHtml(text: string): string {
  return printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** By the script of most words: `dir="auto"` would turn an Arabic sentence that opens with "ISO" around. */
function direction(text: string): string {
  return isRightToLeft(text) ? 'dir="rtl"' : 'dir="ltr"';
}

function isolated(text: string): string {
  return `<bdi ${direction(text)}>${escapeHtml(text)}</bdi>`;
}

function badgeHtml({ text, tone }: Badge): string {
  return `<span class="badge ${tone}">${escapeHtml(text)}</span>`;
}

function bar(percent: number): string {
  return `<span class="bar" aria-hidden="true"><span style="width:${Math.min(100, Math.max(0, percent))}%"></span></span>`;
}

function cellHtml(cell: Cell, language: Language): string {
  if (typeof cell !== 'object') return isolated(String(cell));
  return 'tone' in cell ? badgeHtml(cell) : `${cellText(cell, language)}${bar(cell.percent)}`;
}

function tableHtml({ columns, rows }: OutlineTable, language: Language): string {
  const total = columns.reduce((sum, { width }) => sum + width, 0);
  const head = columns.map(
    ({ title, width }) =>
      `<th scope="col" style="width:${Math.round((width / total) * 100)}%">${escapeHtml(title)}</th>`,
  );
  const body = rows.map((row) => `<tr>${row.map((cell) => `<td>${cellHtml(cell, language)}</td>`).join('')}</tr>`);
  return `<div class="table"><table><thead><tr>${head.join('')}</tr></thead><tbody>${body.join('\n')}</tbody></table></div>`;
}

function partHtml(part: OutlinePart, language: Language): string {
  switch (part.type) {
    case 'heading':
      return `<h${part.level}>${isolated(part.text)}${part.badge ? ` ${badgeHtml(part.badge)}` : ''}</h${part.level}>`;
    case 'paragraph': {
      const label = part.label ? `<strong>${escapeHtml(part.label)}:</strong> ` : '';
      return `<p${part.style ? ` class="${part.style}"` : ''}>${label}${isolated(part.text)}</p>`;
    }
    case 'list': {
      const tag = part.ordered ? 'ol' : 'ul';
      return `<${tag}>${part.items.map((item) => `<li>${isolated(item)}</li>`).join('')}</${tag}>`;
    }
    case 'checklist': {
      const items = part.items.map(({ status, text }) => `<li>${badgeHtml(status)} ${isolated(text)}</li>`);
      return `<ul class="checklist">${items.join('')}</ul>`;
    }
    case 'facts':
      return `<dl>${part.facts.map(([label, value]) => `<dt>${escapeHtml(label)}</dt><dd>${isolated(value)}</dd>`).join('')}</dl>`;
    case 'scores': {
      const cards = part.scores.map(
        ({ label, percent, detail }) =>
          `<div><strong>${escapeHtml(label)}</strong><span class="figure">${formatPercent(percent, language)}</span>${bar(percent)}<span class="muted">${escapeHtml(detail)}</span></div>`,
      );
      return `<div class="scores">${cards.join('')}</div>`;
    }
    case 'quote':
      return `<figure><blockquote ${direction(part.text)}>${escapeHtml(part.text)}</blockquote><figcaption>${isolated(part.source)}</figcaption></figure>`;
    case 'table':
      return tableHtml(part, language);
  }
}
