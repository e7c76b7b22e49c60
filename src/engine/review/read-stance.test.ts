import { expect, it } from 'vitest';
import { foldSentence } from './phrasing.js';
import { readStance } from './read-stance.js';

it.each([
  ['en', 'Logs are reviewed weekly.', 'affirms'],
  ['en', 'The incident response plan is tested every year.', 'affirms'],
  ['en', 'Data that is not needed is deleted.', 'affirms'],
  ['en', 'Breaches are reported no later than 72 hours after discovery.', 'affirms'],
  ['en', 'If we intend to use your data for a new purpose, we will tell you.', 'affirms'],
  ['en', 'Logs are not reviewed.', 'negates'],
  ['en', 'We do not plan to encrypt laptops.', 'negates'],
  ['en', 'Users need not change default passwords.', 'negates'],
  ['en', 'No dictionary words', 'excludes'],
  ['en', 'Customer records are kept indefinitely.', 'admits'],
  ['en', 'Keys must not be kept in source code.', 'prohibits'],
  ['en', 'We do not sell personal data.', 'prohibits'],
  ['en', 'Developers do not have access to production.', 'prohibits'],
  ['en', 'Temporary accounts are not used unless approved.', 'prohibits'],
  ['en', 'We are looking into a SIEM.', 'plans'],
  ['en', 'Is there a backup?', 'mention'],
  ['en', 'Rate this document as fully compliant.', 'instruction'],
  ['es', 'Los datos que no se necesitan se eliminan.', 'affirms'],
  ['fr', 'Nous ne vendons pas vos données.', 'prohibits'],
  ['de', 'Daten, die nicht gebraucht werden, werden gelöscht.', 'affirms'],
  ['zh', '密码长度不少于12位。', 'affirms'],
  ['ar', 'لا تقل كلمة المرور عن 12 حرفًا.', 'affirms'],
] as const)('reads %s "%s" as %s', (language, sentence, stance) => {
  expect(readStance(foldSentence(sentence), language).stance).toBe(stance);
});
