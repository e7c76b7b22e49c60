import type { Analysis, Finding, NoticeCode, ReviewObjective } from '../../contract/documents/analysis.js';
import type { DocumentKind } from '../../contract/documents/document-kinds.js';
import type { Language } from '../../contract/languages.js';
import type { Reviewable } from '../evidence/reviewable.js';
import { translator } from '../text/translator.js';
import { composeSections } from './compose-sections.js';
import { tallyFindings, tallyThemes } from './tally-findings.js';
import { adviceFor, englishNotice, translateFindings, translateThemes } from './translate-findings.js';

/** A finished judgement, before it is put into words. */
export interface Judgement {
  catalogue: Reviewable;
  findings: Finding[];
  kind: { id?: DocumentKind; chosenBy: 'detection' | 'user'; options: DocumentKind[] };
  judge: Analysis['method']['judge'];
  /** Advice written for this document, by clause id. It replaces the catalogue's. */
  advice?: Map<string, string>;
  notices: { code: NoticeCode; values?: Record<string, unknown> }[];
  document: Analysis['document'];
}

/** With no evidence at all there is nothing to score, and a list of every clause as a gap would mislead. */
function setAside(finding: Finding): Finding {
  return { ...finding, verdict: 'out_of_scope', scored: false, suggestedWording: undefined };
}

function noticesOf({ notices, document }: Judgement): Judgement['notices'] {
  const about = (code: NoticeCode, pages: number[]): Judgement['notices'] =>
    pages.length > 0 ? [{ code, values: { count: pages.length, pages: pages.join(', ') } }] : [];
  return [...notices, ...about('unread', document.unreadPages), ...about('ocr', document.ocrPages)];
}

export function composeAnalysis(judgement: Judgement, objective: ReviewObjective, language: Language): Analysis {
  const { catalogue, kind, judge } = judgement;
  const standard = { id: catalogue.id ?? null, name: catalogue.name, edition: catalogue.edition };
  const t = translator(language, 'review');
  const offTopic = !kind.id && judgement.findings.every(({ quotes }) => quotes.length === 0);
  const translated = translateFindings(catalogue, judgement.findings, language);
  const findings = offTopic ? translated.map(setAside) : translated;
  const score = tallyFindings(findings.filter(({ scored }) => scored));
  const wholeStandard = tallyFindings(findings);
  const label = t(`kinds.${kind.id ?? 'unknown'}`);
  const adviceOn = adviceFor(catalogue, language);
  const advise = ({ clause }: Finding): { fix: string; records: string[] } => {
    const known = adviceOn(clause);
    return { fix: judgement.advice?.get(clause) ?? known?.fix ?? t('step.general'), records: known?.evidence ?? [] };
  };

  const values = { standard: standard.name, kind: label };
  const isWhole = score.total === wholeStandard.total || !kind.id || kind.id === 'manual' || catalogue.checklistFor;
  const summary = [
    t(isWhole ? 'summary.whole' : 'summary.kind', { ...values, ...score, count: score.total }),
    !isWhole && t('summary.share', { ...values, ...wholeStandard }),
  ];
  const english = englishNotice(catalogue, language);
  const notices: Judgement['notices'] = [
    ...(offTopic ? [{ code: 'off_topic' as const, values }] : []),
    ...noticesOf(judgement),
    ...(english ? [{ code: english, values }] : []),
  ];

  return {
    ...composeSections(findings, objective, advise, t),
    standard,
    objective,
    language,
    summary: offTopic ? t('summary.offTopic', values) : summary.filter(Boolean).join(' '),
    documentKind: {
      id: kind.id ?? null,
      label,
      chosenBy: kind.chosenBy,
      options: kind.options.map((id) => ({ id, label: t(`kinds.${id}`) })),
    },
    score,
    wholeStandard,
    themes: tallyThemes(translateThemes(catalogue, catalogue.themes, language), findings),
    offTopic,
    document: judgement.document,
    method: { judge, description: t(`method.${judge}`) },
    notices: notices.map((notice) => ({ code: notice.code, text: t(`notices.${notice.code}`, notice.values) })),
    disclaimer: t('disclaimer'),
  };
}
