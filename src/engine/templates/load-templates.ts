import type { TemplateSummary } from '../../contract/documents/templates.js';
import type { Language } from '../../contract/languages.js';
import { translator } from '../text/translator.js';
import { blanksIn, readEnglish, readIndex, readSharedBlanks, readTranslation } from './read-template-files.js';
import type { Blank, SharedBlank, TemplateEntry } from './template-schema.js';

export interface Template extends TemplateSummary {
  wordings: string[];
  body: string;
  /** In the order in which the English text uses them. */
  blanks: Map<string, Blank>;
}

function readTemplate(
  id: string,
  entry: TemplateEntry,
  shared: Record<string, SharedBlank>,
  language: Language,
): Template {
  const english = readEnglish(id);
  const text = language === 'en' ? english : readTranslation(language, id);
  const t = translator(language, 'templates');
  const blankOf = (name: string): Blank => {
    const [own, common] = [english.blanks[name], shared[name]];
    if (own) return Object.assign({}, own, text.blanks[name]);
    if (common) return { ...common, label: t(`blanks.${name}`) };
    throw new Error(`The template ${id} does not declare {{${name}}}.`);
  };
  const { title, summary, wordings, body } = text;
  const blanks = new Map(blanksIn(english.body).map((name) => [name, blankOf(name)]));
  return { id, title, summary, group: entry.group, clauses: entry.clauses, wordings, body, blanks };
}

const loaded = new Map<Language, Template[]>();

export function loadTemplates(language: Language): Template[] {
  let templates = loaded.get(language);
  if (!templates) {
    const shared = readSharedBlanks();
    templates = Object.entries(readIndex()).map(([id, entry]) => readTemplate(id, entry, shared, language));
    loaded.set(language, templates);
  }
  return templates;
}

export function listTemplates(language: Language): TemplateSummary[] {
  return loadTemplates(language).map(({ id, title, summary, group, clauses }) => ({
    id,
    title,
    summary,
    group,
    clauses,
  }));
}

/** An id or a value that cannot be used. The message is in the caller's language. */
export class TemplateError extends Error {
  constructor(
    readonly reason: 'unknown_template' | 'invalid_value',
    message: string,
  ) {
    super(message);
  }
}

export function openTemplate(id: string, language: Language): Template {
  const template = loadTemplates(language).find((each) => each.id === id);
  if (template) return template;
  throw new TemplateError('unknown_template', translator(language, 'templates')('faults.unknown', { id }));
}
