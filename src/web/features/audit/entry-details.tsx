import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { AuditEntryView } from '../../../contract/audit.js';
import { useFormat } from '../../lib/use-format.js';
import { Directed } from '../../ui/directed.js';
import { useWords } from './use-words.js';

const ID = /^[\da-f]{8}-[\da-f-]{27}$|^[\da-f]{64}$/;
const INSTANT = /^\d{4}-\d\d-\d\dT/;

/** Each detail on a line, and a setting's old and new value on the same one. */
export function EntryDetails({ by, details, names }: AuditEntryView): ReactNode {
  const { t } = useTranslation('audit');
  const words = useWords();
  const format = useFormat();

  function show(name: string, value: AuditEntryView['details'][string] | undefined): ReactNode {
    if (typeof value === 'boolean') return t(value ? 'yes' : 'no');
    const text = String(value ?? '');
    if (!text) return '—';
    if (name === 'roles') return words.roles(text);
    if (INSTANT.test(text)) return format.dateTime(text);
    return <Directed title={text}>{names[text] ?? (ID.test(text) ? text.slice(0, 8) : text)}</Directed>;
  }

  // The person who acted has a column of their own.
  const keys = Object.keys(details).filter(
    (key) => !key.endsWith('.from') && (key.includes('.') || !by.endsWith(`:${details[key]}`)),
  );
  return (
    <ul className="space-y-0.5 text-xs wrap-anywhere">
      {keys.map((key) => {
        const [, name = key, part] = key.match(/^(.+)\.(to|changed)$/) ?? [];
        return (
          <li key={key} className={key === 'linkHeldBy' ? 'font-medium text-warning' : undefined}>
            <span className="text-muted-foreground">
              <Directed>
                {name
                  .split('.')
                  .map((code) => words.of('fields', code))
                  .join(' · ')}
              </Directed>
              :{' '}
            </span>
            {part === 'to' && (
              <>
                {show(name, details[`${name}.from`])}
                <ArrowRight
                  role="img"
                  aria-hidden={false}
                  aria-label={t('becomes')}
                  className="mx-1 inline size-3 rtl:-scale-x-100"
                />
              </>
            )}
            {part === 'changed' ? t('changed') : show(name, details[key])}
          </li>
        );
      })}
    </ul>
  );
}
