import type { Rules } from '../../../contract/oversight/rules.js';
import { useKeptState } from '../../lib/use-kept-state.js';

interface Kept {
  /** Only what the person has touched, so that saving leaves the rest as it is. */
  changes: Partial<Rules>;
  /** What each of those rules was when they first touched it. */
  seen: Partial<Rules>;
}

interface RulesEdit extends Kept {
  /** The touched rules that someone else has changed since. */
  outdated: (keyof Rules)[];
  change(changes: Partial<Rules>): void;
  /** Goes on from the stored rules, once the person has looked at them. */
  keep(): void;
  discard(): void;
  /** Drops what was sent, and keeps what was changed while it was on its way. */
  settle(sent: Partial<Rules>, saved: Rules): void;
}

const NOTHING: Kept = { changes: {}, seen: {} };
const namesOf = (rules: Partial<Rules>) => Object.keys(rules) as (keyof Rules)[];
const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);
const pick = (rules: Partial<Rules>, names: (keyof Rules)[]): Partial<Rules> =>
  Object.fromEntries(names.map((name) => [name, rules[name]]));

/** Unsaved changes to the rules, which outlast navigation and a reload. */
export function useRulesEdit(stored: Rules): RulesEdit {
  const [{ changes, seen }, setKept] = useKeptState('rules.edit', NOTHING);
  return {
    changes,
    seen,
    outdated: namesOf(seen).filter((name) => differ(seen[name], stored[name])),
    change: (next) =>
      setKept((kept) => ({
        changes: { ...kept.changes, ...next },
        seen: { ...pick(stored, namesOf(next)), ...kept.seen },
      })),
    keep: () => setKept({ changes, seen: pick(stored, namesOf(changes)) }),
    discard: () => setKept(NOTHING),
    settle: (sent, saved) =>
      setKept((kept) => {
        const later = namesOf(kept.changes).filter((name) => differ(kept.changes[name], sent[name]));
        return { changes: pick(kept.changes, later), seen: pick(saved, later) };
      }),
  };
}
