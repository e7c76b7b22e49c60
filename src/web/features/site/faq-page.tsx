import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SiteSection } from '../../../contract/commerce/site.js';
import { useKeptState } from '../../lib/use-kept-state.js';
import { Accordion, AccordionItem } from '../../ui/accordion.js';
import { SearchInput } from '../../ui/forms/search-input.js';
import { EmptyState } from '../../ui/states.js';
import { Tabs, TabsContent, TabsList, TabsTrigger } from '../../ui/tabs.js';
import { ContentPage } from './content-page.js';
import { ContactButton } from './content-section.js';
import { PageLinks } from './page-links.js';

function Questions({ items }: Pick<SiteSection, 'items'>): ReactNode {
  const { t } = useTranslation('site');
  if (items.length === 0) return <EmptyState icon={SearchX} title={t('faq.noMatch')} />;
  return (
    <Accordion type="single" collapsible>
      {items.map(({ title, text }) => (
        <AccordionItem key={title} value={title} title={title} level={2}>
          <p className="leading-relaxed text-muted-foreground">{text}</p>
        </AccordionItem>
      ))}
    </Accordion>
  );
}

export function FaqPage(): ReactNode {
  const { t } = useTranslation('site');
  const [search, setSearch] = useKeptState('faq.search', '');
  const sought = search.trim().toLowerCase();
  return (
    <ContentPage name="faq" narrow>
      {({ sections, contactUrl }) => (
        <>
          <SearchInput label={t('faq.search')} value={search} onChange={({ target }) => setSearch(target.value)} />
          {sought ? (
            <Questions
              items={sections.flatMap(({ items }) => items).filter(({ title }) => title.toLowerCase().includes(sought))}
            />
          ) : (
            <Tabs defaultValue={sections[0]?.id ?? sections[0]?.title}>
              <TabsList aria-label={t('faq.topics')}>
                {sections.map(({ id, title }) => (
                  <TabsTrigger key={title} value={id ?? title}>
                    {title}
                  </TabsTrigger>
                ))}
              </TabsList>
              {sections.map(({ id, title, items }) => (
                <TabsContent key={title} value={id ?? title}>
                  <Questions items={items} />
                </TabsContent>
              ))}
            </Tabs>
          )}
          <PageLinks pages={['enterprise']}>
            <ContactButton url={contactUrl} label={t('contact')} />
          </PageLinks>
        </>
      )}
    </ContentPage>
  );
}
