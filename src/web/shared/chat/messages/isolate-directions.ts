import type { Element, ElementContent, Root } from 'hast';
import { type TextDirection, textDirection } from '../../../../contract/text-direction.js';

const BLOCK = /^(p|li|h\d|t[dh]|blockquote)$/;
const INLINE = /^(a|bdi|br|code|del|em|strong)$/;
const AFTER_SENTENCE = /(?<=[.!?؟])(\s+)/;
/** A longer label would not fit a phone's line. */
const UNBROKEN_CHARACTERS = 32;

const text = (value: string): ElementContent => ({ type: 'text', value });

function isolate(dir: TextDirection, children: ElementContent[], className?: string[]): Element {
  return { type: 'element', tagName: 'bdi', properties: { dir, className }, children };
}

function isolateLabels(node: ElementContent, labels: RegExp): ElementContent[] {
  if (node.type !== 'text') return [node];
  return node.value.split(labels).map((part, at) => {
    if (at % 2 === 0) return text(part);
    return isolate('ltr', [text(part)], part.length <= UNBROKEN_CHARACTERS ? ['whitespace-nowrap'] : undefined);
  });
}

/** What is already isolated has no say in the direction around it. */
function wordsOf(node: ElementContent): string {
  if (node.type === 'text') return node.value;
  return node.type === 'element' && node.tagName !== 'bdi' ? node.children.map(wordsOf).join(' ') : '';
}

const directionOfNodes = (nodes: ElementContent[]): TextDirection => textDirection(nodes.map(wordsOf).join(' '));

interface Sentence {
  spaceBefore: string;
  nodes: ElementContent[];
}

function splitSentences(nodes: ElementContent[]): Sentence[] {
  const sentences: Sentence[] = [{ spaceBefore: '', nodes: [] }];
  for (const node of nodes) {
    if (node.type !== 'text') sentences.at(-1)?.nodes.push(node);
    else {
      for (const [at, part] of node.value.split(AFTER_SENTENCE).entries()) {
        if (at % 2 === 1) sentences.push({ spaceBefore: part, nodes: [] });
        else sentences.at(-1)?.nodes.push(text(part));
      }
    }
  }
  return sentences;
}

/** Wraps each run of sentences that goes against its block, so that its full stops stay with it. */
function isolateSentences(nodes: ElementContent[], blockDirection: TextDirection): ElementContent[] {
  const result: ElementContent[] = [];
  let run: Element | undefined;
  for (const { spaceBefore, nodes: sentence } of splitSentences(nodes)) {
    const direction = directionOfNodes(sentence);
    if (direction === blockDirection) run = undefined;
    (run?.children ?? result).push(text(spaceBefore));
    if (!run && direction !== 'auto' && direction !== blockDirection) {
      run = isolate(direction, []);
      result.push(run);
    }
    (run?.children ?? result).push(...sentence);
  }
  return result;
}

function visit(element: Element, labels: RegExp): void {
  if (element.tagName === 'code') return;
  const inner = element.children.filter((child) => child.type === 'element');
  element.children = element.children.flatMap((child) => isolateLabels(child, labels));
  const direction = BLOCK.test(element.tagName) ? directionOfNodes(element.children) : 'auto';
  for (const child of inner) visit(child, labels);
  if (direction === 'auto') return;
  element.properties.dir = direction;
  if (inner.every(({ tagName }) => INLINE.test(tagName))) {
    element.children = isolateSentences(element.children, direction);
  }
}

/** A rehype plugin for answers that mix scripts: each block, sentence and clause label reads in its own direction. */
export function isolateDirections(labels: RegExp): (tree: Root) => void {
  return (tree) => {
    for (const child of tree.children) if (child.type === 'element') visit(child, labels);
  };
}
