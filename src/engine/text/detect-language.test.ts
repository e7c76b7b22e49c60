import { expect, test } from 'vitest';
import { detectLanguage } from './detect-language.js';

test.each([
  ['Como obter a certificação ISO 9001?', 'pt', 'pt'],
  ['Comment se préparer à DORA ?', 'fr', 'fr'],
  ['In welchen Schritten laufen SOX-Tests ab?', 'de', 'de'],
  ['What is a processor?', 'pt', 'en'],
  ['Quel est le délai ?', 'es', 'fr'],
  ['GDPR', 'de', undefined],
] as const)('"%s", where %s is expected, is read as %s', (text, expected, read) => {
  expect(detectLanguage(text, expected)).toBe(read);
});
