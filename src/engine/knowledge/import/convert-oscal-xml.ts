import { Parser } from 'htmlparser2';
import { checkDepth } from '../../documents/structure-limits.js';

type Assembly = Record<string, unknown>;

/** The elements that JSON gathers in lists, with each list's name. */
const LISTS = new Map([
  ['group', 'groups'],
  ['control', 'controls'],
  ['part', 'parts'],
  ['prop', 'props'],
  ['param', 'params'],
  ['constraint', 'constraints'],
]);
const OBJECTS = new Set(['catalog', 'profile', 'metadata', 'select']);
const FIELDS = new Set(['title', 'label', 'choice', 'description']);
const PROSE_BLOCK = /^(p|ul|ol|li|pre|table|tr|td|th|blockquote|h\d)$/;

function append(parent: Assembly, key: string, value: unknown): void {
  parent[key] ??= [];
  (parent[key] as unknown[]).push(value);
}

/** Gives OSCAL's XML the shape of its JSON, as far as we read it. */
export function convertOscalXml(xml: string): unknown {
  const root: Assembly = {};
  const open: { name: string; assembly?: Assembly; text: string }[] = [{ name: '', assembly: root, text: '' }];
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        checkDepth(open.length);
        const assembly = LISTS.has(name) || OBJECTS.has(name) ? { ...attributes } : undefined;
        open.push({ name, assembly, text: name === 'insert' ? `{{ insert: param, ${attributes['id-ref']} }}` : '' });
      },
      ontext(text) {
        const element = open.at(-1);
        if (element) element.text += text;
      },
      onclosetag() {
        const [element, parent] = [open.pop(), open.at(-1)];
        if (!element || !parent) return;
        const { name, assembly, text } = element;
        const list = LISTS.get(name);
        if (assembly && name === 'part') assembly.prose = text;
        if (!parent.assembly || PROSE_BLOCK.test(name)) parent.text += PROSE_BLOCK.test(name) ? ` ${text} ` : text;
        else if (list) append(parent.assembly, list, assembly);
        else if (name === 'choice') append(parent.assembly, name, text);
        else if (name === 'value') append(parent.assembly, 'values', text);
        else if (assembly || FIELDS.has(name)) parent.assembly[name] = assembly ?? text;
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return root;
}
