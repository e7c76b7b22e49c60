import { useNavigate, useSearch } from '@tanstack/react-router';
import { useEffect } from 'react';
import type { QuestionnaireRow } from '../../../../contract/documents/questionnaires.js';
import { lineId } from './row-line.js';
import { PANEL_ID } from './row-panel.js';

/** Opens the row that the address names, and then drops it from the address, so that a reload keeps a later choice. */
export function useLinkedRow(
  rows: readonly QuestionnaireRow[],
  currentKey: string | undefined,
  show: (key: string) => void,
): void {
  const { row: linked }: { row?: unknown } = useSearch({ strict: false });
  const navigate = useNavigate();
  const key = rows.find((row) => row.key === linked)?.key;
  useEffect(() => {
    if (!key) return;
    if (key !== currentKey) return show(key);
    void navigate({ to: '.', search: {}, replace: true, resetScroll: false });
    document.getElementById(lineId(key))?.focus();
    document.getElementById(PANEL_ID)?.scrollIntoView({ block: 'nearest' });
  }, [key, currentKey]);
}
