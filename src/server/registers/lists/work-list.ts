import type { Language } from '../../../contract/languages.js';
import { levelOf, type RegisterName } from '../../../contract/registers/declaration.js';
import { REGISTERS } from '../../../contract/registers/registers.js';
import type { WorkList } from '../../../engine/answer/own-work.js';
import { writeMoment } from '../../../engine/registers/tabulate-register.js';
import { termsIn } from '../../../engine/registers/terms.js';
import { LISTED, NOBODY } from '../../due/work-list.js';
import { can } from '../../platform/access/can.js';
import type { TenantReader } from '../../platform/tenants/tenant-transaction.js';
import { presentEntry } from '../entries/present-entry.js';
import { readEntries } from '../entries/read-entries.js';
import { readIndex } from './read-index.js';

/** A register as the chat tells of it: the open entries, the earliest due first and then the highest score. */
export async function registerWorkList(
  tx: TenantReader,
  name: RegisterName,
  language: Language,
): Promise<WorkList | undefined> {
  if (!can(tx.scope, 'register.read')) return undefined;
  const t = termsIn(language);
  const index = await readIndex(tx, REGISTERS[name]);
  const pressing = index.find({ search: '', filter: 'open', sort: 'score' }).toSorted((a, b) => a.dueAt - b.dueAt || 0);
  const entries = await readEntries(
    tx,
    pressing.slice(0, LISTED).map(({ id }) => id),
  );
  return {
    open: pressing.length,
    overdue: index.counts().overdue ?? 0,
    items: entries.map((entry) => {
      const { reference, title, state, scores, flags, due } = presentEntry(entry, NOBODY, language);
      const levels = Object.entries(scores).map(
        ([product, score]) => `${t(`fields.${product}`)} ${score} (${t(`options.${levelOf(score)}`)})`,
      );
      const details = [
        t(`states.${state}`),
        levels.at(-1),
        ...flags.map((flag) => t(`flags.${flag}`)),
        due?.label,
        due?.law?.label,
        due?.at && !due.isDay && writeMoment(due.at),
      ];
      return {
        title: `${reference} ${title}`,
        detail: details.filter(Boolean).join(' · '),
        dueOn: due?.at?.slice(0, 10),
        overdue: due?.overdue ?? false,
      };
    }),
  };
}
