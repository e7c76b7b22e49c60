import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_SHORT_TEXT_CHARACTERS } from '../../../contract/limits.js';
import { textDirection } from '../../../contract/text-direction.js';
import { api } from '../../lib/api.js';
import { useSettled } from '../../lib/use-settled.js';
import { MaskedText } from '../../shared/chat/messages/masked-text.js';
import { Card, CardHeader } from '../../ui/card.js';
import { Field } from '../../ui/forms/field.js';
import { Textarea } from '../../ui/forms/textarea.js';
import { QueryState } from '../../ui/states.js';
import { ContentPage } from './content-page.js';
import { ContactButton, ContentSection } from './content-section.js';
import { PageLinks } from './page-links.js';

function MaskingBox(): ReactNode {
  const { t } = useTranslation('site');
  const [own, setOwn] = useState<string>();
  const typed = own ?? t('masking.example');
  const text = useSettled(typed);
  const preview = useQuery({
    queryKey: ['mask-preview', text],
    queryFn: () => (text ? api.post('/api/mask-preview', { text }) : { masked: '' }),
    placeholderData: keepPreviousData,
  });
  return (
    <Card>
      <CardHeader title={t('masking.title')} description={t('masking.hint')} />
      <div className="grid grid-cols-1 gap-4 md:grid-cols-2">
        <Field label={t('masking.input')}>
          <Textarea
            dir={textDirection(typed)}
            rows={4}
            maxLength={MAX_SHORT_TEXT_CHARACTERS}
            value={typed}
            onChange={({ target }) => setOwn(target.value)}
          />
        </Field>
        <div className="space-y-1.5">
          <h3 className="font-medium">{t('masking.output')}</h3>
          <div
            aria-live="polite"
            dir="auto"
            className="min-h-24 rounded-lg bg-surface px-3 py-2 leading-relaxed wrap-anywhere whitespace-pre-wrap"
          >
            <QueryState query={preview}>{({ masked }) => <MaskedText text={masked} />}</QueryState>
          </div>
        </div>
      </div>
    </Card>
  );
}

export function DualTrustPage(): ReactNode {
  const { t } = useTranslation('site');
  return (
    <ContentPage name="dual-trust">
      {({ sections, contactUrl }) => (
        <>
          <MaskingBox />
          {sections.map((section) => (
            <ContentSection key={section.title} {...section} />
          ))}
          <PageLinks pages={['enterprise']}>
            <ContactButton url={contactUrl} label={t('contact')} />
          </PageLinks>
        </>
      )}
    </ContentPage>
  );
}
