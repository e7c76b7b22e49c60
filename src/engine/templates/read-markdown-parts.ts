import type { Nodes, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import type { OutlinePart } from '../report/outline.js';

function textOf(node: Nodes): string {
  if (node.type === 'break') return '\n';
  if ('value' in node) return node.value;
  if (!('children' in node)) return '';
  const holdsBlocks = ['list', 'listItem', 'blockquote'].includes(node.type);
  const text = node.children.map(textOf).join(holdsBlocks ? '\n' : '');
  return node.type === 'link' && !node.url.endsWith(text) ? `${text} (${node.url})` : text;
}

function partOf(node: RootContent): OutlinePart {
  if (node.type === 'heading') return { type: 'heading', level: node.depth > 2 ? 3 : 2, text: textOf(node) };
  if (node.type === 'list') {
    const box = (checked?: boolean | null): string => (typeof checked !== 'boolean' ? '' : checked ? '☑ ' : '☐ ');
    const items = node.children.map((item) => box(item.checked) + textOf(item));
    return { type: 'list', items, ordered: node.ordered === true, hasBlanks: true };
  }
  if (node.type === 'table') {
    const [header = [], ...rows] = node.children.map((row) => row.children.map(textOf));
    const columns = header.map((title) => ({ title, width: 1 }));
    return { type: 'table', columns, rows: rows.map((row) => header.map((_, at) => row[at] ?? '')) };
  }
  return { type: 'paragraph', text: textOf(node), hasBlanks: true };
}

/** Markdown as the parts of a report. A first heading of the top level is its title. */
export function readMarkdownParts(markdown: string): { title: string; parts: OutlinePart[] } {
  const nodes = fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }).children;
  const [first] = nodes;
  const title = first?.type === 'heading' && first.depth === 1 ? textOf(first) : '';
  return { title, parts: nodes.slice(title ? 1 : 0).map(partOf) };
}
