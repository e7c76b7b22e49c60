import type { Language } from '../../contract/languages.js';
import type { Register } from '../../contract/registers/declaration.js';
import type { EntryDue } from '../../contract/registers/replies.js';
import { endOfDay } from '../../contract/work/due.js';
import { type DeadlineEvent, loadDeadlineRules, MILESTONES } from '../decisions/deadline-rules.js';
import { type Deadline, type DeadlineQuery, deadlinesFor } from '../decisions/deadlines.js';
import { loadKnowledge } from '../knowledge/knowledge.js';
import type { EntryContent } from './stored-entry.js';
import { termsIn } from './terms.js';

const dateOf = (value: unknown): Date | undefined => (typeof value === 'string' ? new Date(value) : undefined);

function findDeadlines({ clock }: Register, { values, settled = {} }: EntryContent, language: Language): Deadline[] {
  if (!clock) return [];
  const sent = Object.entries(settled).flatMap(([id, mark]) =>
    mark?.outcome === 'met' && mark.at ? [[id, new Date(mark.at)]] : [],
  );
  const query = {
    from: dateOf(values[clock.start]),
    frameworks: values.frameworks ?? [],
    role: values.role,
    timeZone: values.timeZone,
    milestones: Object.fromEntries(MILESTONES.map((name) => [name, dateOf(values[name])])),
    sent: Object.fromEntries(sent),
    language,
  } as Omit<DeadlineQuery, 'event'>;
  const events = [values[clock.events] ?? []].flat() as DeadlineEvent[];
  const all = events.flatMap((event) => deadlinesFor({ ...query, event }));
  return [...new Map(all.map((deadline) => [deadline.id, deadline])).values()];
}

/** A person's own mark, or else what follows from the entry. */
function settlementOf({ id }: Deadline, { settled, values }: EntryContent): EntryDue['settled'] {
  if (settled?.[id]) return { ...settled[id], isMarked: true };
  if (typeof values.answeredOn === 'string') return { outcome: 'met', at: `${values.answeredOn}T00:00:00.000Z` };
  // A processor tells the controller of every breach, however slight: the decision is not the processor's to make.
  const isOurDecision = loadDeadlineRules().find((rule) => rule.id === id)?.role !== 'processor';
  return values.decision === 'do_not_notify' && isOurDecision ? { outcome: 'not_required' } : undefined;
}

/** The deadlines that the laws of an incident or a request set, from the table that the chat answers from. */
export function legalDues(register: Register, entry: EntryContent, language: Language): Omit<EntryDue, 'overdue'>[] {
  const t = termsIn(language);
  const { isExtended, extendedOn } = entry.values;
  return findDeadlines(register, entry, language).map((deadline) => {
    const { id, framework, clause, ref, source, due, extension } = deadline;
    const first = due?.toISOString() ?? null;
    const wantsMore = isExtended && typeof extendedOn === 'string';
    // More time is had only by saying so before the first period ends.
    const extended = wantsMore && first && endOfDay(extendedOn) <= first ? extension?.due?.toISOString() : undefined;
    const clauseId = clause.slice(framework.length + 1);
    const notes = [
      deadline.condition,
      extended ? t('law.extended', { timing: extension?.timing }) : wantsMore && first && t('law.notExtended'),
      !wantsMore && extension && `${t('law.extensible', { timing: extension.timing })} ${extension.condition}`,
      deadline.provisional && t('law.provisional'),
      deadline.moved && !extended && t('law.moved'),
      deadline.unconfirmed && t('law.unconfirmed'),
    ];
    return {
      id,
      label: t('law.label', { duty: deadline.duty, recipient: deadline.recipient }),
      at: extended ?? first,
      isDay: register.fields[register.clock?.start ?? '']?.kind === 'day',
      law: {
        framework,
        clause: clauseId,
        label: source ?? `${loadKnowledge().catalogue(framework)?.name} ${ref ?? clauseId}`,
        recipient: deadline.recipient,
        timing: deadline.timing,
        detail: notes.filter(Boolean).join(' '),
      },
      settled: settlementOf(deadline, entry),
    };
  });
}
