import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { QuestionnaireRow } from '../../../../contract/documents/questionnaires.js';
import { useFormat } from '../../../lib/use-format.js';
import { Alert } from '../../../ui/alert.js';
import { Directed } from '../../../ui/directed.js';

export function RowEvidence({ row: { draft, reused, stale, approval } }: { row: QuestionnaireRow }): ReactNode {
  const { t } = useTranslation(['questionnaires', 'review']);
  const format = useFormat();
  if (!draft) return null;
  return (
    <div className="space-y-3 text-sm">
      {!approval && draft.caution && <Alert tone="warning">{t(`cautions.${draft.caution}.hint`)}</Alert>}
      {!approval && draft.shortfall?.limit && (
        <Alert tone="warning">{t(draft.shortfall.stated ? 'otherFigure' : 'noFigure')}</Alert>
      )}
      {stale && <Alert tone="warning">{t(`stale.${stale}`)}</Alert>}
      {reused && (
        <Alert tone="neutral">
          {t('reusedFrom', { name: reused.by.name ?? t('formerMember'), date: format.date(reused.at) })}{' '}
          <Directed>{reused.question}</Directed>
        </Alert>
      )}
      {draft.quotes.map(({ file, text, page, heading, lead }) => (
        <figure key={`${file} ${text}`} className="space-y-1 border-s-2 border-primary ps-3">
          <blockquote className="wrap-anywhere">
            {lead && (
              <Directed as="p" className="text-xs text-muted-foreground">
                {lead}
              </Directed>
            )}
            <Directed as="p">{text}</Directed>
          </blockquote>
          <figcaption className="flex flex-wrap gap-x-2 text-xs text-muted-foreground">
            <Directed className="font-medium">{file}</Directed>
            {page && <span>{t('review:findings.page', { page })}</span>}
            {heading && <Directed>{heading}</Directed>}
          </figcaption>
        </figure>
      ))}
      {draft.isPolished && <p className="text-xs text-muted-foreground">{t('polished')}</p>}
      {draft.quotes.length === 0 && !reused && <p className="text-muted-foreground">{t('noQuote')}</p>}
    </div>
  );
}
