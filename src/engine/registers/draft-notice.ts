import type { Language } from '../../contract/languages.js';
import type { Entry, EntryDue } from '../../contract/registers/replies.js';
import { loadDeadlineRules } from '../decisions/deadline-rules.js';
import type { Outline, OutlinePart } from '../report/outline.js';
import { writeMoment } from './tabulate-register.js';
import { termsIn } from './terms.js';

/** These readers get advice in place of figures. */
const THOSE_AFFECTED = ['individuals', 'users', 'clients', 'media'];

/** A notice to one deadline's recipient, in the incident's own words. What the entry lacks is a blank in brackets. */
export function draftNotice(
  { reference, title, values }: Entry,
  due: EntryDue,
  organization: string,
  language: Language,
): Outline {
  const t = termsIn(language);
  const blank = `[${t('notice.blank')}]`;
  const rule = loadDeadlineRules().find(({ id }) => id === due.id);
  const isToAffected = THOSE_AFFECTED.includes(rule?.recipient ?? '');
  const isBreach = rule?.events.includes('personal-data-breach');
  const isLate = due.at !== null && (due.settled?.at ?? new Date().toISOString()) > due.at;
  const awareAt = typeof values.awareAt === 'string' ? writeMoment(values.awareAt) : undefined;
  const sections: [heading: string, text: unknown, isWanted?: boolean][] = [
    ['notice.what', values.description && `${title}\n${values.description}`],
    ['notice.aware', awareAt],
    ['fields.dataCategories', values.dataCategories, Boolean(isBreach)],
    ['fields.dataSubjects', values.dataSubjects, Boolean(isBreach) && !isToAffected],
    ['fields.peopleAffected', values.peopleAffected, !isToAffected],
    ['fields.recordsAffected', values.recordsAffected, Boolean(isBreach) && !isToAffected],
    ['fields.consequences', values.consequences],
    ['fields.measures', values.measures],
    ['fields.cause', values.cause, rule?.duty === 'finalReport'],
    ['notice.advice', undefined, isToAffected],
    ['notice.delay', undefined, isLate && !isToAffected],
    ['fields.contact', values.contact],
  ];
  const parts = sections.flatMap(([heading, text, isWanted = true]): OutlinePart[] =>
    isWanted
      ? [
          { type: 'heading', level: 3, text: t(heading) },
          { type: 'paragraph', text: String(text ?? blank), hasBlanks: text === undefined },
        ]
      : [],
  );
  return {
    title: due.label,
    subtitle: `${reference} · ${due.law?.label}`,
    footer: t('notice.footer'),
    language,
    parts: [{ type: 'paragraph', text: t('notice.opening', { organization, law: due.law?.label }) }, ...parts],
  };
}

export function noticeText({ title, subtitle, parts }: Outline): string {
  const lines = parts.map((part) => ('text' in part ? `${part.text}${part.type === 'heading' ? '' : '\n'}` : ''));
  return [title, `${subtitle}\n`, ...lines].join('\n');
}
