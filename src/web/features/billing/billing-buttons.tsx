import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Purchase } from '../../../contract/commerce/billing.js';
import { toast } from '../../lib/toast.js';
import { Alert } from '../../ui/alert.js';
import { Button, type ButtonProps } from '../../ui/button.js';
import type { Checkout } from './use-billing.js';

export function BuyButton(props: ButtonProps & { checkout: Checkout; purchase: Purchase }): ReactNode {
  const { checkout, purchase, children, ...button } = props;
  const { t } = useTranslation('billing');
  const isPending = checkout.pending === purchase;
  return (
    <Button {...button} loading={isPending} onClick={() => checkout.start(purchase)}>
      {isPending ? t('pricing.processing') : children}
    </Button>
  );
}

export function ContactButton({ url, children, ...button }: ButtonProps & { url: string | undefined }): ReactNode {
  const { t } = useTranslation('billing');
  const explain = () => toast({ title: t('operator.contact'), description: t('operator.noContact') });
  return (
    <Button variant="outline" {...button} asChild={Boolean(url)} onClick={url ? undefined : explain}>
      {url ? (
        <a href={url} target="_blank" rel="noreferrer">
          {children}
        </a>
      ) : (
        children
      )}
    </Button>
  );
}

export function NoPaymentsNotice({ contactUrl }: { contactUrl: string | undefined }): ReactNode {
  const { t } = useTranslation('billing');
  const contact = contactUrl && <ContactButton url={contactUrl}>{t('operator.contact')}</ContactButton>;
  return (
    <Alert title={t('operator.noPayments')} action={contact}>
      {t('operator.grants')}
    </Alert>
  );
}
