import { expect, test } from 'vitest';
import { detectLanguage } from './detect-language.js';
import { detectTypedLanguage } from './detect-typed-language.js';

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

test.each([
  ['Podemos demiti-lo amanhã?', 'en', 'pt'],
  ['Délai de notification CNIL', 'en', 'fr'],
  ['Como obter a certificação ISO 9001?', 'en', 'pt'],
  ['auditoría interna significado', 'en', 'es'],
  ['Brauchen kleine Vereine wirklich Datenschutzbeauftragte?', undefined, 'de'],
  ['GDPR 的罚款是多少？', 'en', 'zh'],
  ['What is a processor?', 'pt', 'en'],
  ['GDPR Art. 33 deadline', 'en', 'en'],
  ['DORA ICT register', 'en', 'en'],
  ['max sentence bribery act', 'en', 'en'],
  ['p2pe vs e2ee cameras mandatory', 'en', 'en'],
  ['cameras mandatory A.7.4?', 'en', 'en'],
  ['Société Générale contract', 'en', 'en'],
  ['checklist auditoría 22301', 'es', 'es'],
  ['QUEL EST LE DÉLAI ?', 'en', 'fr'],
  ['GDPR的罚款和cookie有关吗？', 'en', 'zh'],
  ['GDPR', 'de', 'de'],
  ['', undefined, 'en'],
] as const)('the message "%s", where %s is expected, was typed in %s', async (text, expected, read) => {
  expect(await detectTypedLanguage(text, expected)).toBe(read);
});
