import { Check, CircleDashed, CircleHelp, type LucideIcon, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { RowAnswer, RowDraft } from '../../../contract/documents/questionnaires.js';
import { Badge } from '../../ui/badge.js';
import { Directed } from '../../ui/directed.js';
import type { Tone } from '../../ui/styles.js';

/** A no is often the right answer, so it is not shown as a fault. */
const LOOKS: Record<RowAnswer, [Tone, LucideIcon]> = {
  yes: ['accent', Check],
  partial: ['warning', CircleDashed],
  no: ['neutral', X],
  unstated: ['neutral', CircleHelp],
};

export function AnswerBadge({ answer, isOpen, option }: Pick<RowDraft, 'answer' | 'isOpen' | 'option'>): ReactNode {
  const { t } = useTranslation('questionnaires');
  if (option && answer === 'unstated') {
    return (
      <Badge className="max-w-48 text-foreground">
        <Directed className="truncate">{option}</Directed>
      </Badge>
    );
  }
  const [tone, Icon] = LOOKS[answer];
  return (
    <Badge tone={tone} className={answer === 'no' ? 'text-foreground' : undefined}>
      <Icon />
      {isOpen && answer === 'yes' ? t('answered') : t(`answers.${answer}`)}
    </Badge>
  );
}

export function WarningBadge({ children }: { children: ReactNode }): ReactNode {
  return (
    <Badge tone="warning">
      <TriangleAlert />
      {children}
    </Badge>
  );
}
