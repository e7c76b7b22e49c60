import type { Catalogue, Clause } from '../../knowledge/catalogue-schema.js';
import { catalogueTranslation, clauseText } from '../../knowledge/translations.js';
import { escapeMarkdown } from '../../text/escape-markdown.js';
import type { Item } from '../draft.js';
import { splitStatements } from '../split-statements.js';
import type { Wording } from '../wording.js';

const KEY_CLAUSES = 5;
/** A longer list is summed up by theme. */
const LONGEST_OUTLINE = 40;

/** The most critical duty of each theme, so that the list spans the standard. */
function keyClauses({ clauses }: Catalogue, count: number): Clause[] {
  const duties = clauses.filter(({ elements }) => elements.length > 0);
  const weighty = ['critical', 'high'].flatMap((level) => duties.filter(({ criticality }) => criticality === level));
  const firstOfTheme = weighty.filter((clause) => weighty.find(({ theme }) => theme === clause.theme) === clause);
  const chosen = [...new Set([...firstOfTheme, ...weighty])].slice(0, count);
  return clauses.filter((clause) => chosen.includes(clause));
}

export function composeOverview(wording: Wording, catalogues: readonly Catalogue[]): Item[] {
  const { language, t, inEnglish } = wording;
  const alone = catalogues.length === 1;
  return catalogues.flatMap((catalogue) => {
    const name = escapeMarkdown(catalogue.name);
    const translated = catalogueTranslation(catalogue.id, language)?.summary;
    const summary = translated ?? (catalogue.own ? escapeMarkdown(catalogue.summary) : inEnglish(catalogue.summary));
    const clauses = keyClauses(catalogue, alone ? KEY_CLAUSES : 3);
    return [
      ...splitStatements(summary).map((text, at) => ({
        text,
        heading: alone ? undefined : name,
        cites: [],
        rank: at * 1.5,
      })),
      ...clauses.map((clause, at) => ({
        text: wording.brief(clause),
        heading: alone ? t('headings.keyClauses') : name,
        cites: [clause],
        rank: 2 + at * 1.5,
      })),
      ...(alone ? catalogue.laterChanges : []).map((text) => ({
        text,
        heading: inEnglish(t('headings.changes')),
        cites: [],
        rank: 20,
      })),
    ];
  });
}

export function composeMandatory({ t, cite, label, inEnglish, say }: Wording, catalogue: Catalogue): Item[] {
  const clauses = catalogue.clauses.filter(({ mandatory }) => mandatory.length > 0);
  return [
    say('mandatory', { name: catalogue.name, count: clauses.length }),
    ...clauses.map((clause, at) => ({
      heading: inEnglish(t('headings.mandatory')),
      text: cite(clause.mandatory.join('; '), label(clause)),
      cites: [clause],
      rank: 1 + at,
    })),
  ];
}

export function composeOutline({ t, label, language, say }: Wording, catalogue: Catalogue, clauses: Clause[]): Item[] {
  const name = escapeMarkdown(catalogue.name);
  const heading = t('headings.outline');
  if (clauses.length <= LONGEST_OUTLINE) {
    return [
      say('outline', { name, count: clauses.length }),
      ...clauses.map((clause, at) => ({
        heading,
        text: `**${label(clause)}**: ${escapeMarkdown(clauseText(clause, language).title)}`,
        cites: [clause],
        rank: 1 + at,
      })),
    ];
  }
  const titles = catalogueTranslation(catalogue.id, language)?.themes;
  const themes = catalogue.themes.flatMap(({ id, title }, at) => {
    const within = clauses.filter(({ theme }) => theme === id);
    const [first, last] = [within[0], within.at(-1)];
    if (!first || !last) return [];
    const values = {
      title: escapeMarkdown(titles?.[id] ?? title),
      first: label(first),
      last: escapeMarkdown(last.id),
      count: within.length,
    };
    return { heading, text: t('theme', values), cites: [first], rank: 1 + at };
  });
  return [say('themes', { name, count: themes.length }), ...themes];
}
