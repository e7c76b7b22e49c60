import type { EntryDetail, EntryDue } from '../../contract/registers/replies.js';
import { loadDeadlineRules } from '../decisions/deadline-rules.js';
import type { Outline, OutlinePart } from '../report/outline.js';
import { fillLetter } from '../templates/fill-letter.js';
import type { Filling } from '../templates/fill-template.js';
import { writeMoment } from './tabulate-register.js';
import { termsIn } from './terms.js';

/** These readers get advice in place of figures. */
const THOSE_AFFECTED = ['individuals', 'users', 'clients', 'media'];

/** By deadline. The letter to the authority names the EU's regulation, so it serves no other law. */
const LETTERS: Partial<Record<string, string>> = {
  'gdpr-authority': 'breach-notice-authority',
  'gdpr-individuals': 'breach-notice-individuals',
  'uk-gdpr-individuals': 'breach-notice-individuals',
};

type Notice = Pick<Outline, 'title' | 'parts'>;

const isLate = ({ at, settled }: EntryDue): boolean => at !== null && (settled?.at ?? new Date().toISOString()) > at;

function fromTemplate(id: string, { values, dues }: EntryDetail, due: EntryDue, filling: Filling): Notice {
  const t = termsIn(filling.language);
  const text = (field: string) => values[field]?.toString();
  const counted = (kinds: string, count: string) =>
    [kinds, count].map((field) => text(field) ?? `[${t(`fields.${field}`)}]`).join('; ');
  const isTold = dues.some((it) => it.id === 'gdpr-individuals' && it.settled?.outcome === 'met');
  const today = new Date().toISOString().slice(0, 10);
  const chosen: Filling['values'] =
    id === 'breach-notice-authority'
      ? { notification_date: today, breach_individuals_told: isTold ? 'told' : '' }
      : { message_date: today };
  return fillLetter(
    id,
    { ...filling, values: chosen },
    {
      breach_awareness: values.awareAt ? writeMoment(String(values.awareAt)) : undefined,
      breach_timing: due.at && !isLate(due) ? t('notice.inTime', { time: writeMoment(due.at) }) : undefined,
      breach_nature: text('description'),
      breach_people: counted('dataSubjects', 'peopleAffected'),
      breach_records: counted('dataCategories', 'recordsAffected'),
      breach_consequences: text('consequences'),
      breach_measures: text('measures'),
      breach_contact: text('contact'),
      message_event: text('description'),
      message_data: text('dataCategories'),
      message_consequences: text('consequences'),
      message_measures: text('measures'),
      message_contact: text('contact'),
    },
  );
}

/** For a duty that has no template: the headings that most laws ask for. */
function fromOutline({ title, values }: EntryDetail, due: EntryDue, filling: Filling): Notice {
  const { language, organisation: organization } = filling;
  const t = termsIn(language);
  const blank = `[${t('notice.blank')}]`;
  const rule = loadDeadlineRules().find(({ id }) => id === due.id);
  const isToAffected = THOSE_AFFECTED.includes(rule?.recipient ?? '');
  const isBreach = rule?.events.includes('personal-data-breach');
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
    ['notice.delay', undefined, isLate(due) && !isToAffected],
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
    parts: [{ type: 'paragraph', text: t('notice.opening', { organization, law: due.law?.label }) }, ...parts],
  };
}

/** A notice to one deadline's recipient, in the incident's own words. What the entry lacks is a blank in brackets. */
export function draftNotice(entry: EntryDetail, due: EntryDue, filling: Filling): Outline {
  const { language } = filling;
  const letter = LETTERS[due.id];
  return {
    ...(letter ? fromTemplate(letter, entry, due, filling) : fromOutline(entry, due, filling)),
    subtitle: `${entry.reference} · ${due.law?.label}`,
    footer: termsIn(language)('notice.footer'),
    language,
  };
}

export function noticeText({ title, subtitle, parts }: Outline): string {
  const lines = parts.map((part) => {
    if (part.type === 'list') return part.items.map((item) => `- ${item}\n`).join('');
    return 'text' in part ? `${part.text}${part.type === 'heading' ? '' : '\n'}` : '';
  });
  return [title, `${subtitle}\n`, ...lines].join('\n');
}
