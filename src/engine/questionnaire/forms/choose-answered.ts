import { isSideSheet } from '../../tables/choose-sheets.js';
import { foldText } from '../../text/fold-text.js';
import type { FoundSheet } from './find-questions.js';

const CUSTOMERS_SHEET = /analyst|reviewer|assessor|internal use|scoring|scorecard|auswertung|^examples?$/;
const MAY_BE_CUSTOMERS = /evalua|avalia|bewertung|summary|dashboard|report|\bfaq/;

const titlesOf = ({ layout }: FoundSheet): string =>
  layout.columns.find(({ letter }) => letter === layout.answer)?.name ?? '';

/** The sheets that the vendor fills. Others explain the form, or repeat its questions for the customer's own review. */
export function chooseAnswered(sheets: readonly FoundSheet[]): FoundSheet[] {
  const likely = sheets.filter(
    ({ rows, isHidden, isSure, mostlyAsks, layout }) =>
      rows.length > 0 && !isHidden && (isSure || mostlyAsks || !layout.name),
  );
  const isCustomers = ({ layout: { name }, isSure }: FoundSheet): boolean =>
    isSideSheet(name) || CUSTOMERS_SHEET.test(foldText(name)) || (!isSure && MAY_BE_CUSTOMERS.test(foldText(name)));
  const named = likely.filter((one) => !isCustomers(one));
  const chosen: FoundSheet[] = [];
  const asked = new Set<string>();
  for (const one of (named.length > 0 ? named : likely).toSorted((a, b) => Number(b.isSure) - Number(a.isSure))) {
    const repeats = one.rows.filter(({ question }) => asked.has(question)).length > one.rows.length / 2;
    // A form may ask the same of each product, on sheets that look alike.
    const isTwin = chosen.some(
      (other) => other.layout.answer === one.layout.answer && titlesOf(other) === titlesOf(one),
    );
    if (repeats && !(isTwin && one.isSure)) continue;
    chosen.push(one);
    for (const { question } of one.rows) asked.add(question);
  }
  return chosen;
}
