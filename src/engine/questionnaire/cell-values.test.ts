import { expect, it } from 'vitest';
import { draft, MFA, RESTORE } from '../../../test/support/inputs/sample-forms.js';
import type { FormRow } from '../../contract/documents/questionnaires.js';
import { cellValues } from './cell-values.js';
import { draftOfExisting } from './draft-of-existing.js';

const ROW: FormRow = { id: '1', question: MFA, sheet: '', cell: 'C2' };

it.each([
  ['Ja|Teilweise|Nein', 'Ja', 'Teilweise', 'Nein'],
  ['Sí|Parcialmente|No', 'Sí', 'Parcialmente', 'No'],
  ['Oui / Yes|Non / No|N/A', 'Oui / Yes', undefined, 'Non / No'],
  ['1 - Sim|2 - Parcial|3 - Não', '1 - Sim', '2 - Parcial', '3 - Não'],
  ['是|部分|否', '是', '部分', '否'],
  ['نعم|جزئياً|لا', 'نعم', 'جزئياً', 'لا'],
  ['Yes, with exceptions|No longer|Yes/No', undefined, undefined, undefined],
])('chooses from %s', (list, ...expected) => {
  const row = { ...ROW, options: list.split('|') };
  const answers = ['yes', 'partial', 'no'] as const;
  expect(answers.map((answer) => cellValues(row, draft(answer), 'en')[0]?.text)).toEqual(expected);
});

it('gives an open question words alone, and silence nothing', () => {
  const open = draft('yes', 'From tape.', { isOpen: true });
  expect(cellValues(ROW, open, 'en')).toEqual([{ sheet: '', cell: 'C2', text: 'From tape.' }]);
  expect(cellValues({ ...ROW, options: ['Yes', 'No'], textCell: 'D2' }, open, 'en')).toMatchObject([{ cell: 'D2' }]);
  expect(cellValues(ROW, draft('unstated'), 'en')).toEqual([]);
});

it.each([
  [MFA, 'Yes. For everyone.', { answer: 'yes', text: 'For everyone.' }],
  [MFA, 'No one is exempt.', { answer: 'unstated', text: 'No one is exempt.' }],
  [MFA, 'N/A', { answer: 'unstated', option: 'N/A' }],
  [RESTORE, 'From tape.', { answer: 'yes', text: 'From tape.', isOpen: true }],
])('reads what "%s" was filled in with: %s', (question, value, expected) => {
  expect(draftOfExisting({ ...ROW, question, existing: { value, text: '' } })).toMatchObject(expected);
});
