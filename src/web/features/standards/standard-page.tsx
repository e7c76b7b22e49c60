import { Link, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { StandardDetail } from '../../../contract/compliance/standards.js';
import { useFormat } from '../../lib/use-format.js';
import { clausePath } from '../../shared/site/clause-path.js';
import { SiteLayout } from '../../shared/site/site-layout.js';
import { Card, CardHeader } from '../../ui/card.js';
import { Directed } from '../../ui/directed.js';
import { PageHeader } from '../../ui/page-header.js';
import { QueryState } from '../../ui/states.js';
import { Provenance } from './provenance.js';
import { TextList } from './text-list.js';
import { useLibrary } from './use-library.js';

function StandardView({ standard }: { standard: StandardDetail }): ReactNode {
  const { t } = useTranslation('standards');
  const { id, name, title, edition, asOf, summary, laterChanges, themes, checkedAgainst } = standard;
  const date = useFormat().date(`${asOf}T12:00`);
  const isOwn = checkedAgainst === 'own-text';
  return (
    <div className="space-y-5">
      <PageHeader
        title={name}
        description={isOwn ? t('imported', { date }) : <Directed>{t('edition', { title, edition, date })}</Directed>}
      />
      {!isOwn && (
        <Directed as="p" className="text-base leading-relaxed">
          {summary}
        </Directed>
      )}
      <Provenance {...standard} />
      <TextList title={t('laterChanges')} items={laterChanges} />
      {themes.map((theme) => (
        <Card key={theme.title}>
          <CardHeader title={<Directed>{theme.title}</Directed>} className="mb-2" />
          <ul className="-mx-2">
            {theme.clauses.map((clause) => (
              <li key={clause.id}>
                <Link to={clausePath(id, clause.id)} className="flex gap-3 rounded-md px-2 py-1.5 hover:bg-muted">
                  <bdi dir="ltr" className="min-w-20 shrink-0 font-medium text-accent tabular-nums">
                    {clause.id}
                  </bdi>
                  <Directed className="min-w-0 wrap-anywhere">{clause.title}</Directed>
                </Link>
              </li>
            ))}
          </ul>
        </Card>
      ))}
    </div>
  );
}

export function StandardPage(): ReactNode {
  const { t } = useTranslation('standards');
  const { standard = '' }: { standard?: string } = useParams({ strict: false });
  return (
    <SiteLayout>
      <div className="page-width max-w-4xl space-y-3 py-10">
        <Link to="/standards" className="link inline-block">
          {t('title')}
        </Link>
        <QueryState query={useLibrary(`/api/standards/${encodeURIComponent(standard)}`)}>
          {(loaded) => <StandardView standard={loaded} />}
        </QueryState>
      </div>
    </SiteLayout>
  );
}
