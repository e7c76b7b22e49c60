import { child, childrenNamed, isOn, setting, type XmlNode } from '../parse-xml.js';

const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
const ALPHABETS: Record<string, string> = {
  lowerLetter: 'abcdefghijklmnopqrstuvwxyz',
  upperLetter: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  arabicAlpha: 'أبتثجحخدذرزسشصضطظعغفقكلمنهوي',
  arabicAbjad: 'أبجدهوزحطيكلمنسعفصقرشتثخذضظغ',
};

function roman(value: number): string {
  const [letters, worth] = ROMAN.find(([, least]) => least <= value) ?? [];
  return letters && worth ? letters + roman(value - worth) : '';
}

function chinese(value: number): string {
  const digit = (number: number): string => '一二三四五六七八九'[number - 1] ?? '';
  return (value >= 20 ? digit(Math.floor(value / 10)) : '') + (value >= 10 ? '十' : '') + digit(value % 10);
}

function formatNumber(value: number, format = 'decimal'): string {
  if (format === 'none') return '';
  if (!(value >= 1 && value < 100)) return String(value);
  const alphabet = ALPHABETS[format];
  if (alphabet) return alphabet.charAt((value - 1) % alphabet.length).repeat(Math.ceil(value / alphabet.length));
  if (format === 'lowerRoman') return roman(value);
  if (format === 'upperRoman') return roman(value).toUpperCase();
  if (/Counting/.test(format)) return chinese(value);
  return String(value).padStart(format === 'decimalZero' ? 2 : 1, '0');
}

/** Word stores no numbers, only rules. The result gives each list paragraph its label, when called in their order. */
export function numberParagraphs(part: XmlNode | undefined): (listId?: string, listLevel?: string) => string {
  const lists = new Map(childrenNamed(part, 'num').map((list) => [list.attributes.numId, list]));
  const definitions = childrenNamed(part, 'abstractNum');
  const counters = new Map<XmlNode, number[]>();
  const restarted = new Set<XmlNode>();

  return (listId, listLevel = '0') => {
    const list = lists.get(listId);
    const named = definitions.find(({ attributes }) => attributes.abstractNumId === setting(list, 'abstractNumId'));
    const link = setting(named, 'numStyleLink');
    const definition = link ? definitions.find((other) => setting(other, 'styleLink') === link) : named;
    const depth = Number(listLevel);
    if (!list || !definition || !(depth >= 0 && depth < 9)) return '';

    const at = (parent: XmlNode, name: string, level: number): XmlNode | undefined =>
      childrenNamed(parent, name).find(({ attributes }) => Number(attributes.ilvl) === level);
    const rule = (level: number): XmlNode | undefined =>
      child(at(list, 'lvlOverride', level), 'lvl') ?? at(definition, 'lvl', level);
    const start = (level: number): number => Number(setting(rule(level), 'start') ?? 1);

    // Lists that share a definition count on from each other, unless one restarts a level.
    const counts = (counters.get(definition) ?? []).slice(0, depth + 1);
    const override = at(list, 'lvlOverride', depth);
    const restart = override && !restarted.has(override) ? setting(override, 'startOverride') : undefined;
    if (override) restarted.add(override);
    counts[depth] = restart ? Number(restart) : (counts[depth] ?? start(depth) - 1) + 1;
    counters.set(definition, counts);

    if (setting(rule(depth), 'numFmt') === 'bullet') return '•';
    return (setting(rule(depth), 'lvlText') ?? '').slice(0, 100).replace(/%([1-9])/g, (_, digit) => {
      const level = Number(digit) - 1;
      counts[level] ??= start(level);
      return formatNumber(counts[level], isOn(rule(depth), 'isLgl') ? 'decimal' : setting(rule(level), 'numFmt'));
    });
  };
}
