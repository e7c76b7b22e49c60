import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { cn } from '../lib/cn.js';

export function LogoMark({ className }: { className?: string }): ReactNode {
  return <img src="/favicon.svg" alt="" className={cn('size-7 shrink-0', className)} />;
}

export function Logo(): ReactNode {
  const { t } = useTranslation();
  return (
    <span className="flex items-center gap-2.5 text-base font-semibold tracking-tight">
      <LogoMark />
      {t('product')}
    </span>
  );
}
