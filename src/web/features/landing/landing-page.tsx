import { BookMarked, Quote, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePageTitle } from '../../lib/use-page-title.js';
import { SiteLayout } from '../../shared/site/site-layout.js';
import { ComparisonTable } from './comparison-table.js';
import { Hero } from './hero.js';
import { InstallButton } from './install-button.js';
import { VersionCards } from './version-cards.js';

const PRINCIPLES = [
  ['clauses', BookMarked],
  ['quotes', Quote],
  ['privacy', ShieldCheck],
] as const;

function Section({ id, children }: { id: 'tour' | 'versions' | 'compare'; children: ReactNode }): ReactNode {
  const { t } = useTranslation('landing');
  return (
    <section id={id} className="page-width scroll-mt-20 pb-20 sm:pb-24">
      <h2 className="text-2xl font-semibold tracking-tight sm:text-3xl">{t(`${id}.title`)}</h2>
      <p className="mt-2 mb-8 text-base text-muted-foreground">{t(`${id}.lead`)}</p>
      {children}
    </section>
  );
}

export function LandingPage(): ReactNode {
  const { t } = useTranslation('landing');
  usePageTitle(t('hero.title'), t('hero.lead'));
  return (
    <SiteLayout>
      <Hero />
      <section className="page-width grid gap-10 py-16 sm:py-20 md:grid-cols-3">
        <h2 className="sr-only">{t('principles.title')}</h2>
        {PRINCIPLES.map(([key, Icon]) => (
          <div key={key}>
            <Icon className="box-content size-4.5 rounded-lg bg-accent-soft p-2 text-accent" />
            <h3 className="mt-4 text-base font-semibold">{t(`principles.${key}.title`)}</h3>
            <p className="mt-1.5 leading-relaxed text-muted-foreground">{t(`principles.${key}.text`)}</p>
          </div>
        ))}
      </section>
      <Section id="tour">
        <video
          controls
          muted
          playsInline
          preload="none"
          poster="/tour.jpg"
          src="/tour.mp4"
          aria-label={t('tour.title')}
          className="aspect-16/10 w-full max-w-4xl rounded-xl border shadow-card"
        />
      </Section>
      <Section id="versions">
        <VersionCards />
      </Section>
      <Section id="compare">
        <ComparisonTable />
        <div className="mt-8">
          <InstallButton />
        </div>
      </Section>
    </SiteLayout>
  );
}
