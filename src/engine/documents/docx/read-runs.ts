import { child, childrenNamed, isOn, setting, type XmlNode } from '../parse-xml.js';
import { isSymbolFont, readSymbol } from '../symbol-fonts.js';
import { writeRaised } from '../write-row.js';
import type { RunStyle, Styles } from './read-styles.js';

export interface Runs {
  text: string;
  allBold: boolean;
  textBoxes: XmlNode[];
  /** Such as `footnote 2`. */
  notes: string[];
  /** Where in `text` a page ends: because the author said so, or because it was full when Word last saved it. */
  breaks: { at: number; isForced: boolean }[];
}

const CHARACTERS: Record<string, string> = { tab: ' ', ptab: ' ', br: '\n', cr: '\n', noBreakHyphen: '-' };
const NOT_CONTENT = new Set(['pPr', 'rPr', 'sdtPr', 'del', 'moveFrom', 'rt']);

/** The children that a reader sees once every tracked change is accepted. */
export function visibleChildren(node: XmlNode): XmlNode[] {
  // Each alternative holds the same content, for different versions of Word.
  if (node.name === 'AlternateContent') return node.children.slice(0, 1);
  if (node.name === 'tr' && child(node, 'trPr', 'del')) return [];
  if (node.name === 'tc' && child(node, 'tcPr', 'cellDel')) return [];
  return node.children.filter(({ name }) => !NOT_CONTENT.has(name));
}

/** A legacy checkbox or dropdown keeps its value in the field's data, and has no text. */
function formValue(data: XmlNode | undefined): string {
  const [box, list] = [child(data, 'checkBox'), child(data, 'ddList')];
  if (box) return isOn(box, child(box, 'checked') ? 'checked' : 'default') ? '☒ ' : '☐ ';
  const chosen = Number(setting(list, 'result') ?? setting(list, 'default') ?? 0);
  return childrenNamed(list, 'listEntry')[chosen]?.attributes.val ?? '';
}

function inFont(text: string, font: string): string {
  return isSymbolFont(font) ? text.replace(/\S/g, (sign) => readSymbol(sign.charCodeAt(0), font) ?? sign) : text;
}

export function readRuns(paragraph: XmlNode, styles: Styles): Runs {
  const runs: Runs = { text: '', allBold: true, textBoxes: [], notes: [], breaks: [] };
  // For each open field, whether its text is to be skipped: its code, or a result that repeats a form's value.
  const skipping: boolean[] = [];
  let hasFormValue = false;
  let wasRaised = false;

  const visit = (node: XmlNode, style?: RunStyle & { isBold: boolean }): void => {
    const { name, attributes } = node;
    const write = (text: string): void => {
      if (style?.isVoid || skipping.includes(true)) return;
      runs.text += style?.isRaised && !wasRaised ? writeRaised(text) : text;
      wasRaised = style?.isRaised ?? false;
      if (!style?.isBold && /\p{L}/u.test(text)) runs.allBold = false;
    };
    const isForced = name === 'br' && attributes.type === 'page';
    if (isForced || name === 'lastRenderedPageBreak') runs.breaks.push({ at: runs.text.length, isForced });

    if (name === 'fldChar' && attributes.fldCharType === 'begin') {
      const value = formValue(child(node, 'ffData'));
      write(value);
      hasFormValue = value !== '';
      skipping.push(true);
    } else if (name === 'fldChar') {
      skipping.pop();
      if (attributes.fldCharType === 'separate') skipping.push(hasFormValue);
    } else if (name === 'txbxContent') {
      if (!style?.isVoid) runs.textBoxes.push(node);
    } else if (name === 'footnoteReference' || name === 'endnoteReference') {
      if (!style?.isVoid) runs.notes.push(`${name.replace('Reference', '')} ${attributes.id}`);
    } else if (name === 't') write(inFont(node.text, style?.font ?? ''));
    else if (name === 'sym')
      write(readSymbol(Number.parseInt(attributes.char ?? '', 16), attributes.font ?? '') ?? ' ');
    else if (Object.hasOwn(CHARACTERS, name)) write(CHARACTERS[name] as string);
    else {
      const inner = name === 'r' ? { ...styles.ofRun(node, paragraph), isBold: isOn(node, 'rPr', 'b') } : style;
      for (const next of visibleChildren(node)) visit(next, inner);
    }
  };
  visit(paragraph);
  return runs;
}
