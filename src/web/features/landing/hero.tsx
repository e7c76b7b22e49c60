import { Link } from '@tanstack/react-router';
import { ArrowRight, FileSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PLANS } from '../../../contract/commerce/plans.js';
import { NEW_CHAT } from '../../shared/site/home-search.js';
import { Button } from '../../ui/button.js';
import { HeroExample } from './hero-example.js';

export function Hero(): ReactNode {
  const { t } = useTranslation('landing');
  return (
    <section className="border-b bg-surface bg-radial-[70%_90%_at_75%_0%] from-accent-soft to-transparent">
      <div className="page-width grid items-center gap-x-16 gap-y-12 py-14 sm:py-24 lg:grid-cols-[1.15fr_1fr]">
        <div>
          <p className="font-medium text-accent">{t('hero.eyebrow')}</p>
          <h1 className="mt-4 text-4xl leading-[1.1] font-semibold tracking-tight text-balance sm:text-[3.25rem]">
            {t('hero.title')}
          </h1>
          <p className="mt-5 max-w-lg text-lg leading-relaxed text-muted-foreground">{t('hero.lead')}</p>
          <div className="mt-8 flex flex-col gap-3 sm:flex-row">
            <Button asChild size="lg">
              <Link to="/" search={{ chat: NEW_CHAT }}>
                {t('hero.ask')}
                <ArrowRight className="rtl:-scale-x-100" />
              </Link>
            </Button>
            <Button asChild size="lg" variant="outline">
              <Link to="/" search={{ chat: NEW_CHAT, review: true }}>
                <FileSearch />
                {t('hero.review')}
              </Link>
            </Button>
          </div>
          <p className="mt-4 text-xs text-muted-foreground">
            {t('hero.allowance', { questions: PLANS.free.questionsLimit, reviews: PLANS.free.reviewsLimit })}
          </p>
        </div>
        <HeroExample />
      </div>
    </section>
  );
}
