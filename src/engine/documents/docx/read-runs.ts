import { child, isOn, type XmlNode } from './parse-xml.js';

export interface Runs {
  text: string;
  allBold: boolean;
  textBoxes: XmlNode[];
  /** Such as `footnote 2`. */
  notes: string[];
}

const CHARACTERS: Record<string, string> = { tab: ' ', ptab: ' ', br: '\n', cr: '\n', noBreakHyphen: '-' };
const CHECKBOX_SYMBOLS: Record<string, string> = { F0FC: '✓', F0FB: '✗', F0FE: '☑', F0FD: '☒', F0A8: '☐' };
const NOT_CONTENT = new Set(['pPr', 'rPr', 'sdtPr', 'del', 'moveFrom', 'rt']);

/** The children that a reader sees once every tracked change is accepted. */
export function visibleChildren(node: XmlNode): XmlNode[] {
  // Each alternative holds the same content, for different versions of Word.
  if (node.name === 'AlternateContent') return node.children.slice(0, 1);
  if (node.name === 'r' && isOn(node, 'rPr', 'vanish')) return [];
  if (node.name === 'tr' && child(node, 'trPr', 'del')) return [];
  if (node.name === 'tc' && child(node, 'tcPr', 'cellDel')) return [];
  return node.children.filter(({ name }) => !NOT_CONTENT.has(name));
}

export function readRuns(paragraph: XmlNode): Runs {
  const runs: Runs = { text: '', allBold: true, textBoxes: [], notes: [] };
  // For each open field, whether we are still in its code, which may itself hold text.
  const inFieldCode: boolean[] = [];

  const visit = (node: XmlNode, bold: boolean): void => {
    const { name, attributes } = node;
    if (name === 'txbxContent') runs.textBoxes.push(node);
    else if (name === 'fldChar' && attributes.fldCharType === 'begin') inFieldCode.push(true);
    else if (name === 'fldChar') {
      inFieldCode.pop();
      if (attributes.fldCharType === 'separate') inFieldCode.push(false);
    } else if (name === 'footnoteReference' || name === 'endnoteReference') {
      runs.notes.push(`${name.replace('Reference', '')} ${attributes.id}`);
    } else if (name === 't') {
      if (!inFieldCode.includes(true)) runs.text += node.text;
      if (!bold && /\p{L}/u.test(node.text)) runs.allBold = false;
    } else if (name === 'sym') runs.text += CHECKBOX_SYMBOLS[attributes.char?.toUpperCase() ?? ''] ?? ' ';
    else if (Object.hasOwn(CHARACTERS, name)) runs.text += CHARACTERS[name];
    else for (const next of visibleChildren(node)) visit(next, name === 'r' ? isOn(node, 'rPr', 'b') : bold);
  };
  visit(paragraph, false);
  return runs;
}
