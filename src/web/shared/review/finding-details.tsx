import { Check, Clock, Contrast, Minus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ElementFinding, Finding, Quote } from '../../../contract/documents/analysis.js';
import { textDirection } from '../../../contract/text-direction.js';
import { Alert } from '../../ui/alert.js';
import { Badge } from '../../ui/badge.js';
import { Directed } from '../../ui/directed.js';

const STATUS_ICONS: Record<ElementFinding['status'], ReactNode> = {
  found: <Check className="text-success" />,
  partly: <Contrast className="text-warning" />,
  planned: <Clock className="text-warning" />,
  contradicted: <X className="text-danger" />,
  lacking: <Minus className="text-muted-foreground" />,
};

export function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="space-y-2">
      <h4 className="text-xs font-medium text-muted-foreground">{title}</h4>
      {children}
    </div>
  );
}

/** A quote, marked within its own paragraph. */
export function QuotedPassage({ quote, source = quote.file }: { quote: Quote; source?: ReactNode }): ReactNode {
  const { t } = useTranslation('review');
  return (
    <figure className="space-y-1 border-s-2 border-primary ps-3">
      <blockquote dir={textDirection(quote.text)} className="text-muted-foreground">
        {quote.lead && <span className="block text-xs">{quote.lead}</span>}
        {quote.before.split('\n').at(-1)}
        <mark className="bg-accent-soft text-foreground">{quote.text}</mark>
        {quote.after.split('\n')[0]}
      </blockquote>
      <figcaption className="flex flex-wrap items-center gap-2 text-xs text-muted-foreground">
        {source}
        {quote.page && <span>{t('findings.page', { page: quote.page })}</span>}
        {quote.heading && <Directed>{quote.heading}</Directed>}
        {quote.stance !== 'affirms' && (
          <Badge tone={quote.stance === 'plans' ? 'warning' : 'danger'}>{t(`stances.${quote.stance}`)}</Badge>
        )}
      </figcaption>
    </figure>
  );
}

export function ElementList({ elements }: { elements: ElementFinding[] }): ReactNode {
  const { t } = useTranslation('review');
  if (elements.length === 0) return null;
  return (
    <Part title={t('findings.elements')}>
      <ul className="space-y-1">
        {elements.map(({ label, status, reason }) => (
          <li key={label} className="flex gap-2.5 [&_svg]:mt-0.75">
            {STATUS_ICONS[status]}
            <span className="grow first-letter:uppercase">
              <Directed>{label}</Directed>
              {reason && <span className="block text-xs text-muted-foreground">{reason}</span>}
            </span>
            <span className="mt-0.75 shrink-0 text-xs text-muted-foreground">{t(`elementStatuses.${status}`)}</span>
          </li>
        ))}
      </ul>
    </Part>
  );
}

export function FindingDetails({ finding }: { finding: Finding }): ReactNode {
  const { t } = useTranslation('review');
  const { requirement, onlyIf, scored, doubtful, elements, quotes, suggestedWording } = finding;
  return (
    <div className="space-y-4 leading-relaxed wrap-break-word">
      <p dir={textDirection(requirement)} className="text-muted-foreground">
        {requirement} {onlyIf && t('findings.onlyIf', { condition: onlyIf })} {!scored && t('findings.notScored')}
      </p>
      {doubtful && <Alert tone="warning">{t('findings.doubtfulHint')}</Alert>}
      <ElementList elements={elements} />
      <Part title={t('findings.quotes')}>
        {quotes.map((quote) => (
          <QuotedPassage key={`${quote.file} ${quote.start} ${quote.end} ${quote.stance}`} quote={quote} />
        ))}
        {quotes.length === 0 && <p>{t('findings.noQuotes')}</p>}
      </Part>
      {suggestedWording && (
        <Part title={t('findings.wording')}>
          <Directed as="p" className="rounded-lg bg-muted p-3 whitespace-pre-line">
            {suggestedWording}
          </Directed>
        </Part>
      )}
    </div>
  );
}
