import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Alert } from '../alert.js';
import { Button } from '../button.js';
import { Directed } from '../directed.js';

interface ChangedMeanwhileProps {
  /** The colleague's name, where it is known. */
  by?: string;
  values: [label: string, value: ReactNode][];
  onDiscard(): void;
  onKeep(): void;
}

/** What a colleague saved during an edit, and the choice between theirs and one's own. */
export function ChangedMeanwhile({ by, values, onDiscard, onKeep }: ChangedMeanwhileProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Alert tone="warning" title={by ? t('edit.changedBy', { name: by }) : t('edit.changed')}>
      <dl className="my-2 grid grid-cols-[fit-content(40%)_1fr] gap-x-4 gap-y-1 text-foreground">
        {values.map(([label, value]) => (
          <div key={label} className="contents">
            <dt>{label}</dt>
            <dd className="font-medium wrap-anywhere whitespace-pre-line">
              <Directed>{value || t('edit.notSet')}</Directed>
            </dd>
          </div>
        ))}
      </dl>
      <div className="flex flex-wrap gap-2 text-foreground">
        <Button variant="outline" size="sm" onClick={onDiscard}>
          {t('edit.discard')}
        </Button>
        <Button variant="outline" size="sm" onClick={onKeep}>
          {t('edit.keepMine')}
        </Button>
      </div>
    </Alert>
  );
}
