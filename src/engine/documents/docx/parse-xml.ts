import { SaxesParser } from 'saxes';

/** Names are without their prefixes, which differ between programs and between Strict and Transitional files. */
export interface XmlNode {
  name: string;
  attributes: Record<string, string>;
  children: XmlNode[];
  text: string;
}

const MAX_DEPTH = 400;

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Throws on malformed XML. Entities that a file declares itself are never expanded. */
export function parseXml(bytes: Uint8Array): XmlNode {
  const root: XmlNode = { name: '', attributes: {}, children: [], text: '' };
  const open = [root];
  const parser = new SaxesParser();
  parser.on('opentag', (tag) => {
    const node: XmlNode = { name: localName(tag.name), attributes: {}, children: [], text: '' };
    for (const [name, value] of Object.entries(tag.attributes)) node.attributes[localName(name)] = value;
    open.at(-1)?.children.push(node);
    if (open.push(node) > MAX_DEPTH) throw new Error('The XML is nested too deeply.');
  });
  const addText = (text: string): void => {
    const node = open.at(-1);
    if (node?.name === 't') node.text += text;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => open.pop());
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  parser.write(new TextDecoder(encoding).decode(bytes)).close();
  return root.children[0] ?? root;
}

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
