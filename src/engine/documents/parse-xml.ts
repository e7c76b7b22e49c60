import { SaxesParser } from 'saxes';
import { checkCharacters } from './assemble-document.js';
import { checkDepth } from './structure-limits.js';

/** Names are without their prefixes, which differ between programs and between Strict and Transitional files. */
export interface XmlNode {
  name: string;
  attributes: Record<string, string>;
  children: XmlNode[];
  text: string;
  /** Offsets in the XML, where they were asked for: of the element, and of the end of its opening tag. */
  place?: { start: number; inside: number; end: number };
}

/** Most nodes have no attribute or no child, and a long document has millions of nodes. */
const NO_ATTRIBUTES: XmlNode['attributes'] = {};
const NO_CHILDREN: XmlNode[] = [];

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** The elements besides `t` whose text is read. A cell's `v` is mostly the number of a shared text. */
const VALUES = new Set(['v', 'f', 'formula1', 'sqref', 'definedName']);

function parse(xml: string, withPlaces: boolean): XmlNode {
  const root: XmlNode = { name: '', attributes: {}, children: [], text: '' };
  const open = [root];
  const parser = new SaxesParser();
  parser.on('opentag', (tag) => {
    const named = Object.entries(tag.attributes).map(([name, value]) => [localName(name), value]);
    const attributes = named.length > 0 ? Object.fromEntries(named) : NO_ATTRIBUTES;
    const node: XmlNode = { name: localName(tag.name), attributes, children: [], text: '' };
    const inside = parser.position;
    if (withPlaces) node.place = { start: xml.lastIndexOf('<', inside - 1), inside, end: inside };
    checkDepth(open.length);
    open.at(-1)?.children.push(node);
    open.push(node);
  });
  let characters = 0;
  const addText = (text: string): void => {
    const node = open.at(-1);
    if (!node || (node.name !== 't' && !VALUES.has(node.name))) return;
    node.text += text;
    if (node.name !== 't') return;
    characters += text.length;
    checkCharacters(characters);
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => {
    const node = open.pop();
    if (node?.place) node.place.end = parser.position;
    // An array that grew by `push` keeps spare room, and its copy does not.
    if (node) node.children = node.children.length > 0 ? node.children.slice() : NO_CHILDREN;
  });
  parser.write(xml).close();
  return root.children[0] ?? root;
}

/** Throws on malformed XML. Entities that a file declares itself are never expanded. */
export function parseXml(bytes: Uint8Array): XmlNode {
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  return parse(new TextDecoder(encoding).decode(bytes), false);
}

/** For changing a part in place. */
export const parseXmlWithPlaces = (xml: string): XmlNode => parse(xml, true);

/** Follows a path of direct children. */
export function child(node: XmlNode | undefined, ...path: string[]): XmlNode | undefined {
  return path.reduce((parent, name) => parent?.children.find((next) => next.name === name), node);
}

export function childrenNamed(node: XmlNode | undefined, name: string): XmlNode[] {
  return node?.children.filter((next) => next.name === name) ?? [];
}

export function setting(node: XmlNode | undefined, ...path: string[]): string | undefined {
  return child(node, ...path)?.attributes.val;
}

/** A switch such as `<w:b/>` is on unless its value says otherwise. */
export function isOn(node: XmlNode | undefined, ...path: string[]): boolean {
  const found = child(node, ...path);
  return found !== undefined && !['0', 'false', 'off'].includes(found.attributes.val ?? '');
}
