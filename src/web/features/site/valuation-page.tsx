import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui/button.js';
import { ContentPage } from './content-page.js';
import { ContactButton, ContentSection } from './content-section.js';

export function ValuationPage(): ReactNode {
  const { t } = useTranslation('site');
  const [detailed, setDetailed] = useState(false);
  return (
    <ContentPage name="valuation">
      {({ sections, contactUrl }) => (
        <>
          <meta name="robots" content="noindex" />
          {sections.map((section) =>
            section.id === 'methods' ? (
              <ContentSection
                key={section.title}
                {...section}
                items={section.items.map((item) => (detailed ? item : { ...item, text: undefined }))}
              >
                <Button variant="outline" aria-expanded={detailed} onClick={() => setDetailed(!detailed)}>
                  {t(detailed ? 'methods.hide' : 'methods.show')}
                </Button>
              </ContentSection>
            ) : (
              <ContentSection key={section.title} {...section} />
            ),
          )}
          <ContactButton url={contactUrl} label={t('contactInvestors')} />
        </>
      )}
    </ContentPage>
  );
}
