import { expect, test } from 'vitest';
import type { Language } from '../../../contract/languages.js';
import { writeRange } from '../ranges.js';
import { QUANTITIES, rangeOf, readQuantities } from './read-quantities.js';
import { readTimes } from './read-times.js';

test.each<[Language, string, string]>([
  [
    'en',
    '120 full-time staff, €60M turnover and a €40m balance sheet',
    '120..120|60000000..60000000 EUR|40000000..40000000 EUR',
  ],
  ['en', 'over 1,000 employees; we turn over £1.250 billion', '1001..Infinity|1250000000..1250000000 GBP|'],
  ['en', 'a 50-100 person firm with 2025 revenue of no more than USD 9m', '50..100|0..9000000 USD|'],
  ['en', 'a fine of €20 million on turnover of €600 million', '|600000000..600000000 EUR|'],
  ['en', 'We raised $30m, have 80,000 users and data on 5,000 people, and sales grew 12%', '||'],
  ['en', '40 employees here and 900 employees in the group', '40..940||'],
  ['de', '1.200 Mitarbeiter, Jahresumsatz 1,5 Mrd. Euro', '1200..1200|1500000000..1500000000 EUR|'],
  ['es', 'menos de 50 empleados y facturamos 2 mil millones de euros', '0..49|2000000000..2000000000 EUR|'],
  ['fr', '1 200 salariés et un chiffre d’affaires de 500 M€', '1200..1200|500000000..500000000 EUR|'],
  ['pt', 'somos 30 pessoas, faturamento de R$ 4,5 milhões', '30..30|4500000..4500000 BRL|'],
  ['zh', '员工300人，年营业额4.5亿欧元', '300..300|450000000..450000000 EUR|'],
  ['ar', 'لدينا ٢٥٠ موظفًا وإيراداتنا أكثر من 60 مليون يورو', '250..250|60000001..Infinity EUR|'],
])('quantities in %s: %s', (language, text, expected) => {
  const ranges = QUANTITIES.map((name) => rangeOf(name, readQuantities(text, language)));
  expect(ranges.map((range) => (range ? writeRange(range) : '')).join('|')).toBe(expected);
});

test.each<[Language, string, string]>([
  ['en', 'found on Friday at 4pm; is it due within 72 hours?', '2026-12-25T16:00 clock'],
  ['en', 'On Monday we saw it, at 14:00', '2026-12-28T14:00 clock'],
  ['en', '28 December 14:00 CET', '2026-12-28T13:00 instant'],
  ['en', 'received on 5 March', '2026-03-05T00:00 day'],
  ['en', '03/04/2026', '2026-03-04T00:00 day, 2026-04-03T00:00 day'],
  ['en', 'Under Art. 33.1 or 12.10.1 may we wait for 30 days now, as we sat on it last week?', ''],
  ['de', 'gestern um 15:30 Uhr, so dass 72 Stunden laufen', '2026-12-30T15:30 clock'],
  ['es', 'ayer a las 3 de la tarde, plazo de 72 horas', '2026-12-30T15:00 clock'],
  ['es', 'hace dos horas', '2026-12-31T10:00 instant'],
  ['fr', 'le 28 décembre à 14h30, délai de 72h', '2026-12-28T14:30 clock'],
  ['pt', 'em 28 de dezembro às 14h, vamos ter 72 horas', '2026-12-28T14:00 clock'],
  ['zh', '3天前发现，72小时内', '2026-12-28T00:00 day'],
  ['ar', 'أمس الساعة 10:00، خلال 72 ساعة', '2026-12-30T10:00 clock'],
])('times in %s: %s', (language, text, expected) => {
  const times = readTimes(text, language, new Date('2026-12-31T12:00Z'));
  expect(
    times.map(({ time, precision }) => `${time.toJSDate().toISOString().slice(0, 16)} ${precision}`).join(', '),
  ).toBe(expected);
});
