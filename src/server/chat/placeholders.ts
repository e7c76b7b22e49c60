import { isDeepStrictEqual } from 'node:util';
import type { Placeholder } from '../../engine/privacy/placeholder.js';
import { PLACEHOLDER } from '../../engine/privacy/placeholder-syntax.js';
import { createPlaceholderTable } from '../../engine/privacy/placeholder-table.js';

/** Questions asked at the same time may give one label to two people. The first keeps it; the other gets a new one. */
export function mergePlaceholders(stored: readonly Placeholder[], answered: readonly Placeholder[]): Placeholder[] {
  if (isDeepStrictEqual(stored, answered.slice(0, stored.length))) return [...answered];
  const table = createPlaceholderTable(stored);
  for (const { value, type } of answered) table.labelFor(value, type);
  return table.all();
}

/** Stored placeholders hold no secret and no full card number, so neither does the result. */
export function restoreText(masked: string, placeholders: readonly Placeholder[]): string {
  const table = createPlaceholderTable(placeholders);
  return masked.replace(PLACEHOLDER, (written) => table.find(written)?.value ?? written);
}
