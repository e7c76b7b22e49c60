import { Check, Contrast, Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Trans, useTranslation } from 'react-i18next';
import { Badge } from '../../ui/badge.js';
import { Card } from '../../ui/card.js';
import { LogoMark } from '../../ui/logo.js';

export function HeroExample(): ReactNode {
  const { t } = useTranslation('landing');
  return (
    <figure className="min-w-0 space-y-3">
      <Card className="space-y-4 shadow-float sm:me-8">
        <p className="ms-auto w-fit max-w-[85%] rounded-2xl rounded-ee-md bg-muted px-3.5 py-2">
          {t('example.question')}
        </p>
        <div className="flex gap-3">
          <LogoMark className="size-6" />
          <div className="space-y-3 leading-relaxed">
            <p>
              <Trans t={t} i18nKey="example.answer" components={{ strong: <strong className="font-semibold" /> }} />
            </p>
            <p className="flex flex-wrap items-center gap-2 text-xs text-muted-foreground">
              <Badge tone="accent" dir="ltr">
                GDPR Art. 33(1)
              </Badge>
              {t('example.source')}
            </p>
          </div>
        </div>
      </Card>
      <Card className="space-y-3 shadow-float sm:ms-8">
        <p className="flex flex-wrap items-center gap-2 font-medium">
          <Badge tone="accent" dir="ltr">
            ISO 27001 A.5.18
          </Badge>
          {t('example.clause')}
          <Badge tone="warning" className="ms-auto">
            <Contrast />
            {t('example.verdict')}
          </Badge>
        </p>
        <blockquote className="border-s-2 border-primary ps-3 leading-relaxed text-muted-foreground">
          <Trans
            t={t}
            i18nKey="example.quote"
            components={{ mark: <mark className="bg-accent-soft text-foreground" /> }}
          />
        </blockquote>
        <ul className="space-y-1.5">
          <li className="flex items-center gap-2">
            <Check className="text-success" />
            {t('example.found')}
          </li>
          <li className="flex items-center gap-2 text-muted-foreground">
            <Minus />
            {t('example.lacking')}
          </li>
        </ul>
      </Card>
      <figcaption className="text-center text-xs text-muted-foreground">{t('example.caption')}</figcaption>
    </figure>
  );
}
