import type { Language } from '../../contract/languages.js';
import type { Clause } from '../knowledge/catalogue-schema.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { clauseText } from '../knowledge/translations.js';
import { escapeMarkdown } from '../text/escape-markdown.js';
import { type Translate, translator } from '../text/translator.js';
import { clauseLabel } from './cite-clause.js';
import type { Item } from './draft.js';
import { splitStatements } from './split-statements.js';

/** What every kind of composed answer words its items with. */
export interface Wording {
  knowledge: Knowledge;
  language: Language;
  t: Translate;
  label(clause: Clause, ref?: string): string;
  /** Ends a sentence with where it comes from. */
  cite(sentence: string, ...labels: string[]): string;
  /** Marks text that exists in English only, when the answer is in another language. */
  inEnglish(text: string): string;
  /** A clause in one line: its id, its title, and one statement. */
  brief(clause: Clause, statement?: number): string;
  /** A sentence of the answer's own, which opens it. */
  say(key: string, values?: Record<string, unknown>): Item;
}

const QUOTED_CHARACTERS = 900;

export function quoteText(text: string): string {
  const whole = [...text];
  return escapeMarkdown(whole.length > QUOTED_CHARACTERS ? `${whole.slice(0, QUOTED_CHARACTERS).join('')}…` : text);
}

const INNER_REFERENCE = /\s?[(（](\d+(?:\.\d+)+)[)）]/g;

/** A sentence that ends on its one sub-clause is cited by it: "(PCI DSS 8.3.6)", and not "(8.3.6) (PCI DSS 8.3)". */
function cite(sentence: string, ...labels: string[]): string {
  const [body, stop] = [sentence.replace(/[.。]$/, ''), sentence.endsWith('。') ? '。' : '.'];
  const [inner, another] = body.matchAll(INNER_REFERENCE);
  const [, name, id] = /^([^;]+) (\S+)$/.exec(labels.join('; ')) ?? [];
  const merges = inner && !another && body.endsWith(inner[0]) && inner[1]?.startsWith(`${id}.`);
  return merges
    ? `${body.slice(0, inner.index)} (${name} ${inner[1]})${stop}`
    : `${body} (${labels.join('; ')})${stop}`;
}

export function wordingFor(knowledge: Knowledge, language: Language): Wording {
  const t = translator(language, 'answer');
  const isOwn = (clause: Clause): boolean => Boolean(knowledge.catalogue(clause.framework)?.own);
  const label = (clause: Clause, ref?: string): string => {
    const text = clauseLabel(knowledge, clause, ref);
    return isOwn(clause) ? escapeMarkdown(text) : text;
  };
  const inEnglish = (text: string): string => (language === 'en' ? text : `${text} *${t('inEnglish')}*`);

  return {
    knowledge,
    language,
    t,
    label,
    inEnglish,
    cite,
    say: (key, values) => ({ text: t(key, values), cites: [], rank: 0 }),
    brief(clause, statement = 0) {
      const { title, requirement, language: written } = clauseText(clause, language);
      const point = language === 'en' || written === 'en' ? clause.points[statement - 1]?.text : undefined;
      const sentence = point ?? splitStatements(requirement)[0] ?? '';
      if (isOwn(clause)) return `**${label(clause)}, ${escapeMarkdown(title)}.** “${quoteText(sentence)}”`;
      const line = `**${label(clause)}, ${title}.** ${sentence}`;
      return written === language ? line : inEnglish(line);
    },
  };
}
