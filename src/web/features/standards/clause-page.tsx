import { Link, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ClausePage } from '../../../contract/compliance/standards.js';
import { textDirection } from '../../../contract/text-direction.js';
import { useLanguage } from '../../lib/i18n.js';
import { SiteLayout } from '../../shared/site/site-layout.js';
import { Badge } from '../../ui/badge.js';
import { Directed } from '../../ui/directed.js';
import { PageHeader } from '../../ui/page-header.js';
import { QueryState } from '../../ui/states.js';
import { ClauseList } from './clause-list.js';
import { Provenance } from './provenance.js';
import { TextList } from './text-list.js';
import { useLibrary } from './use-library.js';

function ClauseView({ page }: { page: ClausePage }): ReactNode {
  const { t } = useTranslation('standards');
  const isOwn = page.checkedAgainst === 'own-text';
  const isForeign = page.language !== useLanguage() && !isOwn;
  const badges = !isOwn && (
    <>
      {isForeign && <Badge>{t('inEnglish')}</Badge>}
      {page.elements.length > 0 && <Badge>{t(`criticality.${page.criticality}`)}</Badge>}
    </>
  );
  return (
    <div className="space-y-5">
      <nav aria-label={t('trail')} className="flex flex-wrap gap-2 text-muted-foreground">
        <Link to="/standards" className="link" activeOptions={{ exact: true }}>
          {t('title')}
        </Link>
        /
        <Link to={`/standards/${page.framework}`} className="link" activeOptions={{ exact: true }}>
          <Directed>{page.frameworkName}</Directed>
        </Link>
        / <bdi dir="ltr">{page.clause}</bdi>
      </nav>
      <PageHeader title={page.title} actions={badges} />
      <p dir={textDirection(page.excerpt)} className="text-base leading-relaxed wrap-anywhere">
        {page.excerpt}
      </p>
      {page.onlyIf && <p className="text-muted-foreground">{t('onlyIf', { condition: page.onlyIf })}</p>}
      <Provenance {...page} />
      <TextList
        title={t('points')}
        isOwn={isOwn}
        items={page.points.map(({ ref, text }) => (ref && !isOwn ? `${text} (${ref})` : text))}
      />
      {!isOwn && <TextList title={t('elements')} items={page.elements} />}
      <TextList title={t('mandatory')} items={page.mandatory} />
      <TextList title={t('evidence')} items={page.evidence} />
      <TextList title={t('fix')} items={page.fix ? [page.fix] : []} />
      {page.related.length > 0 && (
        <section className="space-y-2">
          <h2 className="text-base font-semibold">{t('related')}</h2>
          <p className="text-muted-foreground">{t('relatedNote')}</p>
          <ClauseList clauses={page.related} />
        </section>
      )}
    </div>
  );
}

export function ClausePageView(): ReactNode {
  const { standard = '', clause = '' }: { standard?: string; clause?: string } = useParams({ strict: false });
  const page = useLibrary(`/api/standards/${encodeURIComponent(standard)}/clause`, { id: clause });
  return (
    <SiteLayout>
      <div className="page-width max-w-4xl py-10">
        <QueryState query={page}>{(loaded) => <ClauseView page={loaded} />}</QueryState>
      </div>
    </SiteLayout>
  );
}
