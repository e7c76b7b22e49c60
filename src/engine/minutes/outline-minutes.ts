import {
  type ManagementReview,
  type MinutesField,
  REVIEW_INPUT_NAMES,
  REVIEW_INPUTS,
} from '../../contract/compliance/management-reviews.js';
import type { Person } from '../../contract/documents/library.js';
import type { Language } from '../../contract/languages.js';
import type { Outline, OutlinePart } from '../report/outline.js';
import { translator } from '../text/translator.js';

export function outlineMinutes(
  { heldOn, since, gatheredAt, facts, texts, tasks, approval }: ManagementReview,
  organizationName: string,
  language: Language,
  named: (id: string) => Person,
): Outline {
  const t = translator(language, 'management-review');
  const pack = translator(language, 'pack');
  const nameOf = ({ id }: Person) => named(id).name ?? pack('formerMember');
  const heading = (text: string): OutlinePart => ({ type: 'heading', level: 2, text });
  const paragraphs = (text = '') =>
    text.split(/\n+/).flatMap((line): OutlinePart[] => (line ? [{ type: 'paragraph', text: line }] : []));
  const section = (field: MinutesField): OutlinePart[] => [heading(t(`fields.${field}`)), ...paragraphs(texts[field])];
  const actions: OutlinePart = {
    type: 'table',
    columns: Object.entries({ task: 60, owner: 24, due: 16 }).map(([key, width]) => ({
      title: pack(`column.${key}`),
      width,
    })),
    rows: tasks.map(({ title, owner, dueDate }) => [title, nameOf(owner), dueDate]),
  };
  const parts: OutlinePart[] = [
    {
      type: 'paragraph',
      style: 'notice',
      text: approval ? t('approvedBy', { name: nameOf(approval.by), date: approval.at.slice(0, 10) }) : t('draft'),
    },
    ...paragraphs(approval?.note),
    { type: 'paragraph', style: 'muted', text: t('period', { since, date: gatheredAt.slice(0, 10) }) },
    ...section('attendees'),
    ...REVIEW_INPUT_NAMES.flatMap((input): OutlinePart[] => [
      heading(`${t(`fields.${input}`)} (9.3.2 ${REVIEW_INPUTS[input]})`),
      ...(facts[input].length > 0 ? [{ type: 'list' as const, items: facts[input] }] : []),
      ...paragraphs(texts[input]),
    ]),
    ...section('decisions'),
    ...(tasks.length > 0 ? [heading(t('actions')), actions] : []),
  ];
  const footer = translator(language, 'report')('madeBy');
  return { title: t('named', { date: heldOn }), subtitle: organizationName, footer, language, parts };
}
