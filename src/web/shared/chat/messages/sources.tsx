import { Link } from '@tanstack/react-router';
import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Citation } from '../../../../contract/chat/answer.js';
import { textDirection } from '../../../../contract/text-direction.js';
import { Accordion, AccordionItem } from '../../../ui/accordion.js';
import { Badge } from '../../../ui/badge.js';
import { Directed } from '../../../ui/directed.js';
import { clausePath } from '../../site/clause-path.js';

/** `nearest` clauses are somewhere to look, and do not answer the question. */
export function Sources({ citations, nearest }: { citations: Citation[]; nearest?: boolean }): ReactNode {
  const { t } = useTranslation('chat');
  return (
    <div className="space-y-2">
      <h2 className="text-xs font-medium text-muted-foreground">{t(nearest ? 'sources.nearest' : 'sources.title')}</h2>
      <Accordion type="multiple">
        {citations.map(({ framework, frameworkName, clause, title, excerpt, link, checkedAgainst }) => (
          <AccordionItem
            key={`${framework} ${clause}`}
            value={`${framework} ${clause}`}
            title={
              <span className="flex flex-wrap items-center gap-x-2.5 gap-y-1 font-normal">
                <Badge tone={nearest ? 'neutral' : 'accent'} dir="ltr">
                  {frameworkName} {clause}
                </Badge>
                <Directed>{title}</Directed>
              </span>
            }
          >
            <p dir={textDirection(excerpt)} className="leading-relaxed">
              {excerpt}
            </p>
            <p className="mt-2 text-xs text-muted-foreground">
              {checkedAgainst !== 'own-text' && t('sources.summaryNote')}{' '}
              {t(`sources.checkedAgainst.${checkedAgainst}`)}
            </p>
            <p className="mt-2 flex flex-wrap gap-x-4 gap-y-1 text-xs">
              <Link to={clausePath(framework, clause)} className="link">
                {t('sources.openClause')}
              </Link>
              {link && (
                <a href={link} target="_blank" rel="noreferrer" className="link inline-flex items-center gap-1">
                  {t('sources.open')}
                  <ArrowUpRight className="size-3.5 rtl:-scale-x-100" />
                </a>
              )}
            </p>
          </AccordionItem>
        ))}
      </Accordion>
    </div>
  );
}
