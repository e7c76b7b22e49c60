import { useKeptState } from '../../lib/use-kept-state.js';

export interface Edit<Fields, Version> {
  /** Only what the person has touched, so that saving leaves the rest as it is. */
  changes: Partial<Fields>;
  isStarted: boolean;
  /** The version that the edit began from. */
  seen: Version;
  /** The record has been changed since. */
  isOutdated: boolean;
  change(fields: Partial<Fields>): void;
  /** Goes on from the present version, once the person has looked at it. */
  keep(): void;
  discard(): void;
}

/** An unsaved edit of a record, which outlasts a reload or a closed dialog. */
export function useEdit<Fields, Version = null>(key: string, version: Version): Edit<Fields, Version> {
  const [kept, setKept] = useKeptState<{ seen: Version; changes: Partial<Fields> } | null>(`edit.${key}`, null);
  const { seen, changes } = kept ?? { seen: version, changes: {} };
  return {
    changes,
    isStarted: kept !== null,
    seen,
    isOutdated: seen !== version,
    change: (fields) => setKept({ seen, changes: { ...changes, ...fields } }),
    keep: () => setKept({ seen: version, changes }),
    discard: () => setKept(null),
  };
}
