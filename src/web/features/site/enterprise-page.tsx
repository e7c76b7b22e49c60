import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ENTERPRISE_VOLUME_PRICES as PRICES } from '../../../contract/commerce/plans.js';
import { useFormat } from '../../lib/use-format.js';
import { Button } from '../../ui/button.js';
import { Table } from '../../ui/table.js';
import { ContentPage } from './content-page.js';
import { ContactButton, ContentSection } from './content-section.js';

function VolumePrices({ label }: { label: string }): ReactNode {
  const { t } = useTranslation('site');
  const format = useFormat();
  return (
    <Table label={label}>
      <thead>
        <tr>
          {(['instances', 'monthly', 'saving'] as const).map((column) => (
            <th key={column}>{t(`prices.${column}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody className="tabular-nums">
        {PRICES.map((price, at) => (
          <tr key={price}>
            <td>{at === PRICES.length - 1 ? t('prices.orMore', { total: at + 1 }) : format.number(at + 1)}</td>
            <td className="font-medium">{format.dollars(price)}</td>
            <td>{at === 0 ? '–' : format.percent(1 - price / (PRICES[0] * (at + 1)))}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

export function EnterprisePage(): ReactNode {
  const { t } = useTranslation('site');
  return (
    <ContentPage name="enterprise">
      {({ sections, managers = [], contactUrl }) =>
        sections.map((section) => (
          <ContentSection
            key={section.title}
            {...section}
            items={
              section.id === 'managers'
                ? managers.map(({ name, domain, description }) => ({ title: name, tag: domain, text: description }))
                : section.items
            }
          >
            {section.id === 'prices' && <VolumePrices label={section.title} />}
            {section.id === 'trust' && (
              <div className="flex flex-wrap gap-2">
                <Button asChild variant="outline">
                  <Link to="/dual-trust">{t('learnMore')}</Link>
                </Button>
                <ContactButton url={contactUrl} label={t('contact')} />
              </div>
            )}
          </ContentSection>
        ))
      }
    </ContentPage>
  );
}
