import { expect, test } from 'vitest';
import { clauseLabelPattern } from './clause-label-pattern.js';

const pattern = clauseLabelPattern(['GDPR', 'EU AI Act', 'ISO 27001', 'NIST CSF', 'NIST AI RMF', 'SOX', 'C++ (own)']);
const labelsIn = (text) => text.split(pattern).filter((_, at) => at % 2 === 1);

test.each([
  'ISO 27001 A.5.15',
  'GDPR Art. 33(3)(a)',
  'EU AI Act Annex III, point 4',
  'NIST CSF PR.AA-01',
  'NIST AI RMF GOVERN 1.1',
  'SOX 18 U.S.C. 1514A(a)',
  'C++ (own) 4.2',
  '164.312(a)(2)(iv)',
])('%s is one label, without the marks around it', (label) => {
  expect(labelsIn(`انظر (${label}; ${label}). See ${label}.`)).toEqual([label, label, label]);
});

test('a name or a number alone is no label', () => {
  expect(labelsIn('GDPR gives 72 hours (or less), and ISO 27001 Annex A does not.')).toEqual([]);
});
