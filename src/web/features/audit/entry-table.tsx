import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { AuditEntryView } from '../../../contract/audit.js';
import { useFormat } from '../../lib/use-format.js';
import { Directed } from '../../ui/directed.js';
import { EmptyState } from '../../ui/states.js';
import { Table } from '../../ui/table.js';
import { EntryDetails } from './entry-details.js';
import { useWords } from './use-words.js';

/** `label` is a name with its address in brackets, or an address alone. */
function Person({ label }: { label: string }): ReactNode {
  const [, name = label, email] = label.match(/^(.*) \(([^()]+)\)$/) ?? [];
  return (
    <>
      <Directed>{name}</Directed>
      {email && (
        <span className="block text-xs text-muted-foreground">
          <Directed>{email}</Directed>
        </span>
      )}
    </>
  );
}

function Doer({ by, names }: AuditEntryView): ReactNode {
  const words = useWords();
  const [kind = '', id = ''] = by.split(':');
  const label = names[id];
  if (label) {
    return (
      <>
        <Person label={label} />
        {kind === 'api-key' && <span className="block text-xs">{words.of('actors', kind)}</span>}
      </>
    );
  }
  return (
    <span title={by}>
      {words.of('actors', kind)}{' '}
      <Directed className="text-xs text-muted-foreground">{kind === 'system' ? id : id.slice(0, 8)}</Directed>
    </span>
  );
}

function Target({
  subject,
  title,
  to,
  names,
  onFollow,
}: AuditEntryView & { onFollow(subject: string): void }): ReactNode {
  const { t } = useTranslation('audit');
  if (!subject) return null;
  const person = to ? names[to] : undefined;
  const isPerson = to === subject;
  return (
    <>
      <button
        type="button"
        className="min-h-6 text-start hover:underline"
        title={t('follow')}
        onClick={() => onFollow(subject)}
      >
        {isPerson && person ? (
          <Person label={person} />
        ) : (
          <Directed className={title ? undefined : 'text-xs text-muted-foreground'}>
            {title ?? subject.slice(0, 8)}
          </Directed>
        )}
      </button>
      {!isPerson && person && <p className="text-xs">{t('askedBy', { name: `\u2068${person}\u2069` })}</p>}
    </>
  );
}

export function EntryTable({
  entries,
  onFollow,
}: {
  entries: AuditEntryView[];
  onFollow(subject: string): void;
}): ReactNode {
  const { t } = useTranslation(['admin', 'audit']);
  const format = useFormat();
  const words = useWords();
  if (entries.length === 0) return <EmptyState title={t('audit.none')} />;
  return (
    <Table label={t('audit.title')}>
      <thead>
        <tr>
          {(['number', 'time', 'actor', 'action'] as const).map((column) => (
            <th key={column}>{t(`audit.${column}`)}</th>
          ))}
          <th>{t('audit:target')}</th>
          <th>{t('audit.details')}</th>
        </tr>
      </thead>
      <tbody className="[&_td]:align-top">
        {entries.map((entry) => {
          const { noun, verb } = words.action(entry.action);
          return (
            <tr key={entry.sequence}>
              <td className="tabular-nums text-muted-foreground">{entry.sequence}</td>
              <td className="min-w-28 text-xs">{format.dateTime(entry.at)}</td>
              <td className="min-w-40 wrap-anywhere">
                <Doer {...entry} />
              </td>
              <td className="min-w-36" title={entry.action}>
                <span className="font-medium">{noun}</span>
                <span className="block">{verb}</span>
              </td>
              <td className="min-w-44 wrap-anywhere">
                <Target {...entry} onFollow={onFollow} />
              </td>
              <td className="min-w-64">
                <EntryDetails {...entry} />
              </td>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}
