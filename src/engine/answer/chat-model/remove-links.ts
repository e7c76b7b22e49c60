import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { PLACEHOLDER } from '../../privacy/placeholder-syntax.js';

type Root = ReturnType<typeof fromMarkdown>;
type MarkdownNode = Root | Root['children'][number];
type Range = [start: number, end: number];

/** Removing one link can make another of what was around it. Honest text needs one pass. */
const PASSES = 8;

const rangeOf = ({ position }: MarkdownNode): Range => [position?.start.offset ?? 0, position?.end.offset ?? 0];

function cutsIn(node: MarkdownNode, text: string): Range[] {
  const [start, end] = rangeOf(node);
  const children: MarkdownNode[] = 'children' in node ? node.children : [];
  if (node.type === 'html') return /^<br\s*\/?>$/i.test(node.value) ? [] : [[start, end]];
  if (['definition', 'image', 'imageReference'].includes(node.type)) return [[start, end]];
  if (node.type === 'link' || node.type === 'linkReference') {
    const isBare = !'[<'.includes(text.charAt(start));
    if (isBare && node.type === 'link' && node.url.startsWith('mailto:')) return [];
    const [first, last] = [children[0], children.at(-1)];
    if (text[start] !== '[' || !first?.position || !last?.position) return [[start, end]];
    return [
      [start, rangeOf(first)[0]],
      [rangeOf(last)[1], end],
    ];
  }
  // An address that was disguised by escapes is found after parsing, with no position, so all around it goes.
  const isDisguised = (child: MarkdownNode) =>
    child.type === 'link' && !child.position && !child.url.startsWith('mailto:');
  if (children.some(isDisguised)) return [[start, end]];
  return children.filter(({ position }) => position).flatMap((child) => cutsIn(child, text));
}

function findCuts(text: string): Range[] {
  return cutsIn(fromMarkdown(text, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }), text);
}

/**
 * A link that a model wrote could carry restored personal data to any address, so only its words stay. The text is
 * parsed as the page will parse it: as it stands, and with a word in the place of each placeholder.
 */
export function removeLinks(markdown: string): string {
  // The parser's offsets do not count a leading byte-order mark.
  let text = markdown.replaceAll('\ufeff', '');
  for (let pass = 0; pass < PASSES; pass++) {
    const asRestored = text.replace(PLACEHOLDER, (label) => 'x'.repeat(label.length));
    let cuts = findCuts(asRestored);
    if (cuts.length === 0 && asRestored !== text) cuts = findCuts(text);
    if (cuts.length === 0) return text;
    text = cuts.reduceRight((rest, [start, end]) => rest.slice(0, start) + rest.slice(end), text);
  }
  return '';
}
