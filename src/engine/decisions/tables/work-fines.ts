import type { Language } from '../../../contract/languages.js';
import { translator } from '../../text/translator.js';
import { inCurrency, type NumberRange } from '../ranges.js';
import type { Fine } from './table.js';
import { wordAmount } from './word-facts.js';

/** The ceiling, and how it comes about. Where two currencies leave it open which figure counts, the ceiling names both. */
export function workFine(fine: Fine, turnover: NumberRange, language: Language): { ceiling: string; line: string } {
  const t = translator(language, 'decisions');
  const { amount, currency, percent, takes } = fine;
  const part = Math.round((turnover.min * percent) / 100);
  const shareCurrency = turnover.currency ?? currency;
  const [fixed, share] = [wordAmount(amount, language, currency), wordAmount(part, language, shareCurrency)];
  const rate = new Intl.NumberFormat(language, { style: 'percent', maximumFractionDigits: 1 }).format(percent / 100);
  const sum = t(`fine.takes.${takes}`, { amount: fixed, share: t('fine.share', { percent: rate, share }) });

  const { min, max } = inCurrency({ min: part, max: part, currency: shareCurrency }, currency);
  const isOpen = takes === 'either' || (min < amount && max > amount);
  const decided = min >= amount === (takes === 'higher') ? share : fixed;
  return {
    ceiling: isOpen ? t(`fine.takes.${takes}`, { amount: fixed, share }) : decided,
    line: t('fine.tier', { subject: t(`fine.for.${fine.for}`), sum }),
  };
}
