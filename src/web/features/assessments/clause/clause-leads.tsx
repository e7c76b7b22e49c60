import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Lead } from '../../../../contract/compliance/assessments.js';
import { clausePath } from '../../../shared/site/clause-path.js';
import { ClauseLink } from '../../../shared/work/clause-link.js';
import { Directed } from '../../../ui/directed.js';
import { type ClauseProps, ClauseSection } from './clause-section.js';

/** Its status is in plain words: a green badge here would look like a pass. */
function LeadItem({ lead }: { lead: Lead }): ReactNode {
  const { t } = useTranslation(['assessments', 'review']);
  const { framework, frameworkName, clause, title, assessmentId, status } = lead;
  const name = (
    <Directed>
      {frameworkName} · {clause}
    </Directed>
  );
  return (
    <li className="flex flex-wrap items-baseline justify-between gap-x-4">
      <p>
        {assessmentId ? (
          <ClauseLink assessmentId={assessmentId} clause={clause} className="link">
            {name}
          </ClauseLink>
        ) : (
          <Link to={clausePath(framework, clause)} className="link">
            {name}
          </Link>
        )}{' '}
        <Directed className="ms-1">{title}</Directed>
      </p>
      {status && (
        <p className="text-xs text-muted-foreground">
          {t('leads.there', {
            status: status === 'not_applicable' ? t('notApplicable') : t(`review:verdicts.${status}`),
          })}
        </p>
      )}
    </li>
  );
}

export function ClauseLeads({ clause: { leads } }: ClauseProps): ReactNode {
  const { t } = useTranslation('assessments');
  if (leads.length === 0) return null;
  return (
    <ClauseSection title={t('leads.title')}>
      <p className="text-muted-foreground">{t('leads.hint')}</p>
      <ul className="space-y-2">
        {leads.map((lead) => (
          <LeadItem key={`${lead.framework} ${lead.clause}`} lead={lead} />
        ))}
      </ul>
    </ClauseSection>
  );
}
