import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Citation } from '../../../contract/chat/answer.js';
import { Alert } from '../../ui/alert.js';

/** Says whose words these are, and what they were checked against. */
export function Provenance({ checkedAgainst, link }: Pick<Citation, 'checkedAgainst' | 'link'>): ReactNode {
  const { t } = useTranslation('standards');
  const publisher = link && (
    <a href={link} target="_blank" rel="noreferrer" className="link inline-flex items-center gap-1">
      {t('publisher')}
      <ArrowUpRight className="size-3.5 rtl:-scale-x-100" />
    </a>
  );
  return (
    <Alert action={publisher}>
      {checkedAgainst !== 'own-text' && `${t('modelWritten')} `}
      {t(`checkedAgainst.${checkedAgainst}`)}
    </Alert>
  );
}
