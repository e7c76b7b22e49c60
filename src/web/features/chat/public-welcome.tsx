import { Eye, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Welcome } from '../../shared/chat/welcome.js';

const EXAMPLES = [
  ['breach', 'GDPR'],
  ['access', 'ISO 27001'],
  ['encryption', 'HIPAA'],
  ['officer', 'GDPR'],
] as const;

const NOTES = [
  ['transparent', Eye],
  ['anonymized', ShieldCheck],
] as const;

interface PublicWelcomeProps {
  name: string;
  /** An embed's own. */
  greeting?: string;
  onAsk(question: string): void;
}

export function PublicWelcome({ name, greeting, onAsk }: PublicWelcomeProps): ReactNode {
  const { t } = useTranslation('chat');
  const examples = EXAMPLES.map(([key, topic]) => ({ topic, question: t(`welcome.examples.${key}`) }));
  return (
    <Welcome name={name} lead={greeting || t('welcome.lead')} examples={examples} onAsk={onAsk}>
      <dl className="grid gap-x-2.5 gap-y-4 text-xs sm:grid-cols-2">
        {NOTES.map(([key, Icon]) => (
          <div key={key} className="px-4">
            <dt className="flex items-center gap-1.5 font-medium">
              <Icon className="size-3.5 text-muted-foreground" />
              {t(`welcome.${key}`)}
            </dt>
            <dd className="mt-1 leading-relaxed text-muted-foreground">{t(`welcome.${key}Note`)}</dd>
          </div>
        ))}
      </dl>
    </Welcome>
  );
}
