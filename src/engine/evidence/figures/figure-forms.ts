import { z } from 'zod';
import { LANGUAGES } from '../../../contract/languages.js';
import { readContentFile } from '../../knowledge/read-content-file.js';
import { packagePath } from '../../package-path.js';
import { foldText } from '../../text/fold-text.js';

const table = z.record(z.string(), z.string());
const form = z.string();
const schema = z.strictObject({
  numbers: table,
  fillers: form,
  units: table,
  amounts: table,
  intervals: table,
  deadlines: table,
  counts: table,
  times: form,
  per: form,
  every: form,
  within: form,
  atLeast: form,
  atMost: form,
  withinAfter: form,
  atLeastAfter: form,
  atMostAfter: form,
});

export type FigureForms = z.infer<typeof schema>;

/** A day of the month takes its month as a unit, so that 2 August is not 2 February. */
function monthNames(): Record<string, string> {
  const nameOf = (month: number, language: string): string =>
    foldText(new Intl.DateTimeFormat(language, { month: 'long', timeZone: 'UTC' }).format(Date.UTC(2000, month)));
  const spelt = LANGUAGES.filter((language) => language !== 'zh');
  return Object.fromEntries(
    Array.from({ length: 12 }, (_, month) => [
      nameOf(month, 'en'),
      `(?<=\\d\\.? )(?:de )?(?:${spelt.map((language) => nameOf(month, language)).join('|')})`,
    ]),
  );
}

export function loadFigureForms(): FigureForms {
  const forms = readContentFile(packagePath('content/judge/figures.yaml'), schema);
  return { ...forms, units: { ...forms.units, ...monthNames() } };
}
