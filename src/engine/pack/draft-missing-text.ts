import type { AssessedClause, Assessment } from '../../contract/compliance/assessments.js';
import type { Language } from '../../contract/languages.js';
import { DRAFT_MARK } from '../documents/passages/find-blanks.js';
import { splitSentences } from '../documents/passages/split-sentences.js';
import type { Catalogue } from '../knowledge/catalogue-schema.js';
import type { OutlinePart } from '../report/outline.js';
import { writeDocx } from '../report/write-docx.js';
import { translator } from '../text/translator.js';
import { blankExplainer } from './explain-blanks.js';

export interface DraftInput {
  assessment: Assessment;
  catalogue: Catalogue;
  /** Ids of the assessment's clauses. */
  clauses: string[];
  language: Language;
}

/** Most suggested sentences have no blank, so without the mark an unread draft would close the gaps that it is about. */
function marked(text: string, style?: 'muted' | 'notice'): OutlinePart {
  return { type: 'paragraph', text: `${DRAFT_MARK} ${text.replace(/\s+/g, ' ')}`, style, hasBlanks: true };
}

function sectionOf(clause: AssessedClause, language: Language, explain: (wording: string) => string): OutlinePart[] {
  const t = translator(language, 'pack');
  const report = translator(language, 'report');
  const wording = clause.suggestedWording ?? '';
  const sentences = wording
    ? splitSentences(wording, { start: 0, end: wording.length }).map(({ start, end }) => wording.slice(start, end))
    : [`[${t('draft.write')}]`];
  const denials = clause.quotes.filter(({ stance }) => stance === 'denies');
  const notes = [
    clause.onlyIf && `${report('column.onlyIf')}: ${clause.onlyIf}`,
    ...denials.map(({ file, page, text }) =>
      t('draft.contradicted', { source: page ? `${file} (${report('page', { page })})` : file, quote: text }),
    ),
    !wording && (clause.fix ?? clause.requirement),
  ];
  return [
    { type: 'heading', level: 2, text: `${clause.title} (${clause.clause})` },
    ...notes.flatMap((text) => (text ? marked(t('draft.note', { text }), 'muted') : [])),
    ...sentences.map((sentence) => marked(explain(sentence))),
  ];
}

/** A Word file with a policy section for each chosen clause, in the standard's order. */
export async function draftMissingText({ assessment, catalogue, clauses, language }: DraftInput): Promise<Buffer> {
  const t = translator(language, 'pack');
  const chosen = assessment.clauses.filter(({ clause }) => clauses.includes(clause));
  const unknown = clauses.filter((id) => !chosen.some(({ clause }) => clause === id));
  if (unknown.length > 0) throw new RangeError(`The assessment has no such clause: ${unknown.join(', ')}.`);

  const explain = blankExplainer(catalogue, language);
  return writeDocx({
    title: t('title.draft', { framework: assessment.framework.name }),
    subtitle: '',
    footer: translator(language, 'report')('madeBy'),
    language,
    parts: [
      marked(t('draft.notice'), 'notice'),
      marked(t('draft.steps'), 'muted'),
      ...chosen.flatMap((clause) => sectionOf(clause, language, explain)),
      ...[...assessment.notices, assessment.disclaimer].map((text) => marked(text, 'muted')),
    ],
  });
}
