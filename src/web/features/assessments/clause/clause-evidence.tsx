import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ElementFinding } from '../../../../contract/documents/analysis.js';
import { ElementList, Part, QuotedPassage } from '../../../shared/review/finding-details.js';
import { ApprovalBadge } from '../../../shared/work/approval.js';
import { Directed } from '../../../ui/directed.js';
import { DraftButton } from '../draft-button.js';
import { FileLink } from '../file-link.js';
import { fallsShort } from '../matrix/filter-clauses.js';
import { assessmentUrl } from '../queries.js';
import { type ClauseProps, ClauseSection } from './clause-section.js';

/** Which of the clause's elements a quote was matched to. */
function QuoteSubject({ elements }: { elements: ElementFinding[] }): ReactNode {
  const { t } = useTranslation('assessments');
  if (elements.length === 0) return null;
  const stated = elements.filter(({ status }) => status !== 'lacking');
  const labels = (stated.length > 0 ? stated : elements).map(({ label }) => label);
  return (
    <p className="text-xs">
      <span className="text-muted-foreground">{t(stated.length > 0 ? 'clause.quoteFor' : 'clause.quoteNear')}</span>{' '}
      <Directed className="font-medium">{labels.join('; ')}</Directed>
    </p>
  );
}

function Remedy({ assessment: { id, canEdit }, clause }: ClauseProps): ReactNode {
  const { t } = useTranslation(['assessments', 'review']);
  const { fix, suggestedWording } = clause;
  if (!fallsShort(clause) || !(fix || suggestedWording)) return null;
  return (
    <ClauseSection
      title={t('clause.remedy')}
      action={canEdit && <DraftButton assessmentId={id} clauses={[clause.clause]} />}
    >
      {fix && <Directed as="p">{fix}</Directed>}
      {suggestedWording && (
        <Part title={t('review:findings.wording')}>
          <Directed as="p" className="rounded-lg bg-muted p-3 leading-relaxed whitespace-pre-line">
            {suggestedWording}
          </Directed>
        </Part>
      )}
    </ClauseSection>
  );
}

/** What the documents say, and what they would have to say. */
export function ClauseEvidence({ assessment, clause }: ClauseProps): ReactNode {
  const { t } = useTranslation('assessments');
  const { elements, quotes } = clause;
  const url = assessmentUrl(assessment.id);
  const approvalOf = (id: string) => assessment.documents.find(({ versionId }) => versionId === id)?.approval;
  // That nothing was found would be a verdict.
  if (clause.status === 'unconfirmed' && quotes.length === 0) return null;
  return (
    <>
      <ClauseSection title={t('clause.documents')}>
        {elements.length > 0 && <ElementList elements={elements} />}
        <Part title={t('clause.quotes')}>
          <div className="space-y-4 leading-relaxed">
            {quotes.map((quote, position) => (
              <div key={`${quote.versionId} ${quote.start} ${quote.end} ${quote.stance}`} className="space-y-1">
                <QuoteSubject elements={elements.filter((element) => element.quotes.includes(position))} />
                <QuotedPassage
                  quote={quote}
                  source={
                    <>
                      <FileLink
                        name={quote.file}
                        url={`${url}/documents/${quote.versionId}/file`}
                        isWithheld={assessment.withheld.includes('documents')}
                      />{' '}
                      <ApprovalBadge approval={approvalOf(quote.versionId)} />
                    </>
                  }
                />
              </div>
            ))}
            {quotes.length === 0 && <p>{t('clause.noQuotes')}</p>}
          </div>
        </Part>
      </ClauseSection>
      <Remedy assessment={assessment} clause={clause} />
    </>
  );
}
