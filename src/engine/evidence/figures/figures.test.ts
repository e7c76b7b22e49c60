import { describe, expect, it } from 'vitest';
import { compareFigures, readLimits } from './compare-figures.js';
import { readFigures } from './read-figures.js';

const show = (text) =>
  readFigures(text).map(({ value, unit, role, bound }) =>
    [value, unit, role ?? bound].filter((it) => it !== undefined).join(' '),
  );

describe('reading figures', () => {
  it.each([
    ['reviewed every ten years', ['10 year interval']],
    ['at least quarterly', ['3 month interval']],
    ['twice a year', ['6 month interval']],
    ['four times per year', ['3 month interval']],
    ['once every 12 months', ['12 month interval']],
    ['semi-annually', ['6 month interval']],
    ['each quarter', ['3 month interval']],
    ['within thirty (30) calendar days', ['30 day deadline']],
    ['no later than seventy-two hours', ['72 hour deadline']],
    ['within 72h', ['72 hour deadline']],
    ['kept for at least a year', ['1 year atLeast']],
    ['a 90-day period', ['90 day']],
    ['12 characters or more', ['12 character atLeast']],
    ['TLS 1.2 or higher', ['1.2 tls atLeast']],
    ['AES-256', ['256 bit']],
    ['EUR 20 million or 4%', ['20000000', '4 percent']],
    ['20 000 000 EUR', ['20000000']],
    ['from 2 August 2026', ['2 august', '2026']],
    ['le 2 août 2026', ['2 august', '2026']],
    ['innerhalb von 72 Stunden', ['72 hour deadline']],
    ['alle zehn Jahre', ['10 year interval']],
    ['vierteljährlich', ['3 month interval']],
    ['tous les six mois', ['6 month interval']],
    ["dans un délai d'un mois", ['1 month deadline']],
    ['une fois par an', ['1 year interval']],
    ['en un plazo de 30 días', ['30 day deadline']],
    ['a cada dois anos', ['2 year interval']],
    ['在七十二小时内报告', ['72 hour deadline']],
    ['每十年审查一次', ['10 year interval']],
    ['每月审查', ['1 month interval']],
    ['2026年', ['2026']],
    ['خلال ٧٢ ساعة', ['72 hour deadline']],
    ['كل سنتين', ['2 year interval']],
    ['تراجع سنوياً', ['1 year interval']],
    ['Every manager may add a character reference, and the year ends.', []],
  ])('%s', (text, figures) => expect(show(text)).toEqual(figures));
});

describe('comparing a passage with the limits of a claim', () => {
  it.each([
    ['Report within 72 hours.', 'We report within 30 days.', 'breaks'],
    ['Report within 72 hours.', 'We report within 3 days.', 'keeps'],
    ['Report within 72 hours.', 'Wir melden binnen 24 Stunden.', 'keeps'],
    ['Report within 72 hours.', 'We report immediately.', 'keeps'],
    ['Report within 72 hours.', 'We report promptly.', 'unstated'],
    ['Report within 72 hours.', 'We report breaches and test this daily.', 'unstated'],
    ['Scan monthly.', 'Scans run quarterly.', 'breaks'],
    ['Scan monthly.', 'Scans run every 30 days.', 'keeps'],
    ['Review every 90 days.', 'Reviews are quarterly.', 'keeps'],
    ['Keep logs for at least 12 months.', 'Logs are checked daily and kept for 30 days.', 'breaks'],
    ['Keep logs for at least 12 months.', 'Logs are kept for two years.', 'keeps'],
    ['Keep footage for 30 days.', 'Footage is kept for five years.', 'differs'],
    ['Keep footage for no longer than 90 days.', 'Footage is deleted within 30 days.', 'keeps'],
    ['Passwords have 12 characters.', 'Passwords have four characters.', 'breaks'],
    ['Use TLS 1.2 or later.', 'We use TLS 1.0.', 'breaks'],
    ['Use TLS 1.2 or later.', 'TLS 1.0 is off, and TLS 1.3 is required.', 'keeps'],
    ['Keys have at least 3072 bits.', 'Keys have a minimum of 2048 bits, and 4096 bits are preferred.', 'breaks'],
    ['Backups are encrypted.', 'Backups are encrypted every ten years.', 'keeps'],
  ])('%s / %s', (claim, passage, outcome) => expect(compareFigures(readLimits(claim), passage).outcome).toBe(outcome));
});
