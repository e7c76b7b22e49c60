import type { Language } from '../../contract/languages.js';
import { BLANK, blanksIn, readEnglish, readTranslation } from './read-template-files.js';
import type { SharedBlank, TemplateEntry } from './template-schema.js';

/** Purpose, scope, roles, rules, review and approval. */
const SECTIONS = 6;

type Shared = Record<string, SharedBlank>;

const linesOf = (body: string): string[] => body.split('\n').filter((line) => line.trim());
const listed = (items: Iterable<string>): string => [...items].sort().join(', ') || 'none';
const start = (line: string): string => `"${line.slice(0, 50)}"`;

function shapeOf(line: string): string {
  if (line.startsWith('|')) return `a row of ${line.split('|').length - 2} cells`;
  return /^(?:#+|- \[ \]|-|\d+\.) /.exec(line)?.[0].trim() ?? 'a paragraph';
}

function checkForm(body: string, shared: Shared): string[] {
  return linesOf(body).flatMap((line) => {
    const bare = line.replace(BLANK, '').replace(/^- \[ \] /, '');
    const loose = blanksIn(line.replace(/[(（]\{\{\w+\}\}[)）]/g, '')).filter((id) => shared[id]?.type === 'role');
    return [
      /[{}[\]<>`]|_{2}/.test(bare) && `${start(line)} has brackets, code or a blank that is not written {{id}}.`,
      /^(?:\s|# |####|\* )/.test(line) && `${start(line)} is indented, or has a mark other than ##, ###, - or 1.`,
      loose.length > 0 && `${start(line)}: a role stands alone in round brackets, after the name of its duty.`,
    ].filter((fault) => fault !== false);
  });
}

function checkEnglish(id: string, entry: TemplateEntry, shared: Shared): string[] {
  const { body, blanks } = readEnglish(id);
  const faults = checkForm(body, shared);
  const sections = linesOf(body).filter((line) => line.startsWith('## ')).length;
  const expected = SECTIONS + Number(entry.letter);
  if (sections !== expected) faults.push(`It has ${sections} sections, not ${expected}.`);

  const used = new Set(blanksIn(body));
  for (const name of used) if (!blanks[name] && !shared[name]) faults.push(`{{${name}}} is not declared.`);
  for (const name of ['organisation', 'review_interval']) if (!used.has(name)) faults.push(`{{${name}}} is missing.`);
  for (const [name, blank] of Object.entries(blanks)) {
    if (shared[name]) faults.push(`${name} is a shared blank, and cannot be declared again.`);
    if (!used.has(name)) faults.push(`${name} is declared and not used.`);
    const choices = 'options' in blank ? Object.keys(blank.options) : 'choices' in blank ? blank.choices : [];
    if ('default' in blank && blank.default && !choices.includes(blank.default)) {
      faults.push(`The default of ${name} is not one of its choices.`);
    }
    if ('options' in blank && Object.values(blank.options).some((text) => text.includes('{{'))) {
      faults.push(`An option of ${name} holds a blank.`);
    }
  }
  return faults;
}

function compareLine(english: string, line: string): string | undefined {
  if (shapeOf(english) !== shapeOf(line)) return `is ${shapeOf(line)}, where the English has ${shapeOf(english)}`;
  const [wanted, found] = [listed(blanksIn(english)), listed(blanksIn(line))];
  if (wanted !== found) return `has the blanks ${found}, where the English has ${wanted}`;
  const numbersOf = (text: string): string[] => text.replace(BLANK, '').match(/\d+/g) ?? [];
  const lost = numbersOf(english).filter((number) => !numbersOf(line).includes(number));
  if (lost.length > 0) return `lacks the number ${listed(lost)}`;
  return line === english && line.replace(BLANK, '').split(/\p{L}+/u).length > 6 ? 'is still in English' : undefined;
}

function checkTranslation(id: string, language: Language, shared: Shared): string[] {
  const [english, translation] = [readEnglish(id), readTranslation(language, id)];
  const faults = checkForm(translation.body, shared);
  const partsOf = (blanks: Record<string, { label: string; example?: string; options?: object }>): string =>
    listed(
      Object.entries(blanks).flatMap(([name, { example, options = {} }]) => [
        name,
        ...(example ? [`${name}.example`] : []),
        ...Object.keys(options).map((option) => `${name}.${option}`),
      ]),
    );
  const [wanted, found] = [partsOf(english.blanks), partsOf(translation.blanks)];
  if (wanted !== found) faults.push(`Its head has ${found}, where the English has ${wanted}.`);

  const [originals, lines] = [linesOf(english.body), linesOf(translation.body)];
  const differences = lines.flatMap((line, index) => {
    const difference = compareLine(originals[index] ?? line, line);
    return difference ? [`${start(line)} ${difference}.`] : [];
  });
  if (originals.length === lines.length) return [...faults, ...differences];
  // Past a missing line every line differs, so only the first difference tells anything.
  return [...faults, `It has ${lines.length} lines of text, not ${originals.length}.`, ...differences.slice(0, 1)];
}

/** What is wrong with a template's form and, for a translation, where it departs from the English. */
export function checkTemplate(id: string, language: Language, entry: TemplateEntry, shared: Shared): string[] {
  try {
    return language === 'en' ? checkEnglish(id, entry, shared) : checkTranslation(id, language, shared);
  } catch (error) {
    return [error instanceof Error ? error.message : String(error)];
  }
}
