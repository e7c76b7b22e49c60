import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormat } from '../../lib/use-format.js';
import { ContentPage } from './content-page.js';
import { PageLinks } from './page-links.js';

function LegalPage({ name }: { name: 'terms' | 'privacy' }): ReactNode {
  const { t } = useTranslation('site');
  const format = useFormat();
  return (
    <ContentPage name={name} narrow>
      {({ updated, sections }) => (
        <>
          {updated && (
            <p className="text-muted-foreground">{t('updated', { date: format.date(`${updated}T12:00`) })}</p>
          )}
          {sections.map(({ title, text }, at) => (
            <section key={title} className="space-y-1.5">
              <h2 className="text-lg font-semibold">{`${format.number(at + 1)}. ${title}`}</h2>
              <p className="text-base leading-relaxed whitespace-pre-line text-muted-foreground">{text}</p>
            </section>
          ))}
          <PageLinks pages={name === 'terms' ? ['home'] : ['terms', 'faq', 'enterprise']} />
        </>
      )}
    </ContentPage>
  );
}

export const TermsPage = (): ReactNode => <LegalPage name="terms" />;
export const PrivacyPage = (): ReactNode => <LegalPage name="privacy" />;
