import type { Shortfall } from '../../contract/documents/analysis.js';
import type { Language } from '../../contract/languages.js';
import { translator } from '../text/translator.js';

type Figure = NonNullable<Shortfall['limit']>;

/** The units that `Intl` can name in every language. */
const INTL_UNITS = ['minute', 'hour', 'day', 'week', 'month', 'year', 'percent'];

function describeAmount({ value, unit = '' }: Figure, language: Language): string {
  if (unit === 'tls') return value === 0 ? 'SSL' : `TLS ${value.toFixed(1)}`;
  if (!INTL_UNITS.includes(unit)) return translator(language, 'review')(`units.${unit}`, { value });
  const format = { style: 'unit', unit, unitDisplay: 'long', maximumFractionDigits: 1 } as const;
  return new Intl.NumberFormat(language, format).format(value);
}

/** Why a passage on the subject falls short, as a sentence. */
export function describeShortfall({ code, limit, stated }: Shortfall, language: Language): string {
  const t = translator(language, 'review');
  return t(`shortfalls.${code}`, {
    stated: stated && describeAmount(stated, language),
    limit: limit && t(`limits.${limit.role ?? limit.bound ?? 'exact'}`, { amount: describeAmount(limit, language) }),
  });
}
