import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { copyText } from '../lib/copy-text.js';
import { Button, type ButtonProps } from './button.js';

export function CopyButton({ text, ...button }: ButtonProps & { text: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Button variant="outline" {...button} onClick={() => copyText(text)}>
      <Copy />
      {t('clipboard.copy')}
    </Button>
  );
}
