import { describe, expect, test } from 'vitest';
import { DOCUMENT_KINDS } from '../../src/contract/documents/document-kinds.js';
import { LANGUAGES } from '../../src/contract/languages.js';
import { hasBlank } from '../../src/engine/documents/passages/find-blanks.js';
import { loadKnowledge } from '../../src/engine/knowledge/knowledge.js';
import { noticeText } from '../../src/engine/registers/draft-notice.js';
import { checkTemplate } from '../../src/engine/templates/check-template.js';
import { describeBlanks } from '../../src/engine/templates/describe-blanks.js';
import { fillLetter } from '../../src/engine/templates/fill-letter.js';
import { fillTemplate } from '../../src/engine/templates/fill-template.js';
import { findTemplate } from '../../src/engine/templates/find-template.js';
import { readIndex, readSharedBlanks } from '../../src/engine/templates/read-template-files.js';
import { runCommand } from '../support/run-command.js';
import { sharedModels } from '../support/shared-models.js';

const [index, shared] = [Object.entries(readIndex()), readSharedBlanks()];

test('each template names a kind and clauses that exist', () => {
  const knowledge = loadKnowledge();
  for (const [, { kind = 'manual', clauses }] of index) {
    expect(DOCUMENT_KINDS).toContain(kind);
    for (const [framework, ids] of Object.entries(clauses)) {
      expect(knowledge.catalogue(framework).clauses.map(({ id }) => id)).toEqual(expect.arrayContaining(ids));
    }
  }
});

describe.each(LANGUAGES)('%s', (language) => {
  test('every template has the form and blanks of the English', () => {
    expect(index.flatMap(([id, entry]) => checkTemplate(id, language, entry, shared))).toEqual([]);
  });

  test('a letter is filled without its instructions, and leaves no Markdown', () => {
    const { title, parts } = fillLetter('breach-notice-authority', { language }, { breach_nature: '<a> _b_' });
    const text = noticeText({ title, subtitle: '', footer: '', language, parts });
    expect([text.includes('<a> _b_'), text.match(/\*\*|\{\{|##/)]).toEqual([true, null]);
    expect(parts.filter(({ type }) => type === 'heading')).toEqual([]);
  });

  test('every choice is in words, and a review sees a blank exactly where one has no value', () => {
    for (const [id] of index) {
      const adopter = { language, organisation: 'Example Ltd' };
      const blanks = describeBlanks(id, adopter);
      expect(JSON.stringify(blanks)).not.toMatch(/"(blanks|roles|interval|deadline|period)\.\w/);
      const text = fillTemplate(id, adopter);
      const open = text.split('\n').filter((line) => /\[[^ ]/.test(line));
      expect([id, open.length > 0]).toEqual([id, blanks.some(({ value }) => value === undefined)]);
      expect(text.split('\n').filter(hasBlank)).toEqual(open);
    }
  });
});

test.each([
  ['en', 'Write me an access control policy', 'access-control-policy'],
  ['en', 'Can you draft an access control policy for a 20-person startup in Berlin?', 'access-control-policy'],
  ['en', 'Make me an offboarding checklist', 'leaver-checklist'],
  ['de', 'Erstelle einen Auftragsverarbeitungsvertrag', 'processing-agreement'],
  ['zh', '请写一份数据备份策略', 'backup-policy'],
  ['ar', 'اكتب لي سياسة التحكم في الوصول', 'access-control-policy'],
  [
    'en',
    'Hi! Sorry to bother you, but would you mind drafting a password policy for us? Thanks so much!',
    'password-policy',
  ],
  [
    'fr',
    'Bonjour, auriez-vous la gentillesse de rédiger une politique de sauvegarde ? Merci d’avance !',
    'backup-policy',
  ],
  ['en', 'Good morning, would you be so kind as to write a dress code policy? Many thanks!', undefined],
  ['en', 'Hello, could you kindly write something for me? Thanks!', undefined],
  ['en', 'Please draft a canteen rota, and mention backups', undefined],
  ['de', 'Schreibe eine Dienstwagenrichtlinie', undefined],
  ['en', 'Write a dress code policy', undefined],
  ['en', 'Write a pest control procedure', undefined],
  ['en', 'write a policy', undefined],
])('%s: "%s" finds %s', async (language, text, id) => {
  expect((await findTemplate(await sharedModels(), text, language))?.id).toBe(id);
});

test('clauseway draft lists the templates, fills one, and refuses a value that does not fit', async () => {
  const [{ templates }] = (await runCommand(['draft', '--list', '--json'])).lines();
  expect(templates).toHaveLength(index.length);
  expect(templates).toContainEqual({ id: 'backup-policy', title: 'Backup policy' });
  const draft = (value) => runCommand(['draft', 'backup-policy', '--json', '--set', `backup_interval=${value}`]);
  expect((await draft('4 hours')).lines()).toEqual([
    { text: expect.stringMatching(/^# Backup policy\n.*every 4 hours/s) },
  ]);
  const refused = await draft('annually');
  expect([refused.status, refused.lines()[0].error.code]).toEqual([1, 'invalid_value']);
});
