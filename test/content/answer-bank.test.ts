import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/contract/languages.js';
import { loadAnswerBank, loadAnswerWordings } from '../../src/engine/knowledge/answer-bank.js';
import { loadCatalogues } from '../../src/engine/knowledge/load-catalogues.js';

const bank = loadAnswerBank();

test('every clause that a written answer cites is in a catalogue', () => {
  const known = new Set(loadCatalogues().flatMap(({ id, clauses }) => clauses.map((clause) => `${id}:${clause.id}`)));
  expect(bank.size).toBeGreaterThanOrEqual(4000);
  expect([...bank.values()].flatMap(({ clauses }) => clauses).filter((key) => !known.has(key))).toEqual([]);
});

test('no written answer opens with yes or no, which depends on how the question is put', () => {
  expect([...bank].filter(([, { answer }]) => /^(?:Yes|No)[,.:;]/.test(answer)).map(([id]) => id)).toEqual([]);
});

test.each(LANGUAGES.filter((language) => language !== 'en'))('the most asked answers are worded in %s', (language) => {
  const wordings = loadAnswerWordings(language);
  expect(wordings.size).toBeGreaterThanOrEqual(1500);
  expect([...wordings.keys()].filter((id) => !bank.has(id))).toEqual([]);
  expect([...bank].filter(([id, { demand }]) => demand === 1 && !wordings.has(id)).map(([id]) => id)).toEqual([]);
});
