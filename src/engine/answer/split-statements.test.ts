import { expect, test } from 'vitest';
import { splitStatements } from './split-statements.js';

test.each([
  ['Lo aprueba la dirección.', 'Se revisa cada año.', 'Guarde el acta.'],
  ['Lo aprueba la dirección.'.normalize('NFD'), 'Guarde el acta.'],
  ['Les accès sont contrôlés.', 'Gardez la preuve.'],
  ['Informe a direção.', 'Obrigatório não é.', 'Guarde a ata.'],
  ['Das ist zu spät.', 'Melden Sie es.'],
  ["The duty is the controller's.", 'A processor helps.'],
  ['Ask Dr. Smith or J. Doe, e.g. Monday.', 'See Art. 33 GDPR.'],
  ["Demandez à É. Roux, selon l'art. L1121.", 'Gardez la preuve.'],
  ['Nach Abs. 1 lit. f. DSGVO gilt z. B. Werbung.', 'Prüfen Sie es.'],
  ['请联系Dr. Li。', '保留记录。'],
])('a sentence ends after a word, and not after an abbreviation: %s', (...sentences) => {
  expect(splitStatements(sentences.join(' '))).toEqual(sentences);
});
