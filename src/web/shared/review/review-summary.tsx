import { ArrowRight, Check, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Analysis, AnalysisSection } from '../../../contract/documents/analysis.js';
import { Button } from '../../ui/button.js';
import { LevelBadge, StrengthBadge } from './badges.js';
import { ClauseHeading } from './clause-heading.js';
import { ReviewText } from './review-text.js';

const SHOWN_AT_FIRST = 5;
const BOXED = 'divide-y rounded-xl border *:space-y-1 *:px-4 *:py-3';

interface Part {
  items: ReactNode[];
  boxed?: boolean;
  note?: string;
}

function Section({ section, items, boxed, note }: Part & { section: AnalysisSection }): ReactNode {
  const { t } = useTranslation('review');
  const [showsAll, setShowsAll] = useState(false);
  return (
    <section className="space-y-2">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <h3 className="font-semibold">{t(`results.${section}`)}</h3>
        {note && <p className="text-xs text-muted-foreground">{note}</p>}
      </div>
      {items.length === 0 ? (
        <p className="text-muted-foreground">{t('results.none')}</p>
      ) : (
        <ul className={boxed ? BOXED : 'space-y-1.5'}>{showsAll ? items : items.slice(0, SHOWN_AT_FIRST)}</ul>
      )}
      {items.length > SHOWN_AT_FIRST && (
        <Button variant="ghost" size="xs" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t('results.showFewer') : t('results.showAll', { total: items.length })}
        </Button>
      )}
    </section>
  );
}

const bullets = (texts: string[], icon: ReactNode): Part => ({
  items: texts.map((text) => (
    <li key={text} className="flex gap-2.5 [&_svg]:mt-0.75">
      {icon}
      <ReviewText text={text} className="min-w-0" />
    </li>
  )),
});

/** The sections that the chosen objective fills. */
export function ReviewSummary({ analysis, onOpen }: { analysis: Analysis; onOpen(clause: string): void }): ReactNode {
  const { t } = useTranslation('review');
  const { alignmentSummary, clauseMapping, gapHighlights, guidedSuggestions } = analysis;
  const opener = (clause: string, label: string): ReactNode => (
    <button type="button" className="link text-xs" aria-label={`${label}: ${clause}`} onClick={() => onOpen(clause)}>
      {label}
    </button>
  );
  const parts: Record<AnalysisSection, Part> = {
    strengths: bullets(alignmentSummary.strengths, <Check className="text-success" />),
    improvements: bullets(alignmentSummary.improvements, <TriangleAlert className="text-warning" />),
    nextSteps: bullets(alignmentSummary.nextSteps, <ArrowRight className="text-accent rtl:-scale-x-100" />),
    coverage: {
      boxed: true,
      note: t('results.addressed', { addressed: clauseMapping.addressedCount, total: clauseMapping.totalClauses }),
      items: clauseMapping.addressedClauses.map(({ clauseNumber, clauseTitle, strength, coverage }) => (
        <li key={clauseNumber}>
          <ClauseHeading clause={clauseNumber} title={clauseTitle} badge={<StrengthBadge strength={strength} />} />
          <ReviewText text={coverage} className="text-muted-foreground" />
          {opener(clauseNumber, t('results.showPassage'))}
        </li>
      )),
    },
    gaps: {
      boxed: true,
      items: gapHighlights.map(({ missingClause, clauseTitle, criticality, description, suggestion }) => (
        <li key={missingClause}>
          <ClauseHeading clause={missingClause} title={clauseTitle} badge={<LevelBadge level={criticality} />} />
          <ReviewText text={description} className="text-muted-foreground" />
          {suggestion && <ReviewText text={suggestion} />}
          {opener(missingClause, t('results.showGap'))}
        </li>
      )),
    },
    suggestions: {
      boxed: true,
      items: guidedSuggestions.map(({ area, priority, recommendation }) => (
        <li key={area + recommendation}>
          <ClauseHeading title={area} badge={<LevelBadge level={priority} />} />
          <ReviewText text={recommendation} className="text-muted-foreground" />
        </li>
      )),
    },
  };
  return (
    <div className="space-y-6 leading-relaxed wrap-break-word">
      {analysis.sections.map((section) => (
        <Section key={section} section={section} {...parts[section]} />
      ))}
    </div>
  );
}
