import { expect, it } from 'vitest';
import { isOpenQuestion } from '../text/is-open-question.js';
import { partsOf, readsAsQuestion } from './read-question.js';

it.each([
  ['How often are keys changed?', true],
  ['If so, describe the process.', true],
  ['Can you describe your network?', true],
  ['Was geschieht nach einem Vorfall?', true],
  ['À quelle fréquence testez-vous ?', true],
  ['贵公司如何管理密钥？', true],
  ['Was a penetration test done last year?', false],
  ['Where possible, do you encrypt data?', false],
  ['制度是否说明如何管理密钥？', false],
])('tells whether "%s" is open', (question, isOpen) => {
  expect(isOpenQuestion(question)).toBe(isOpen);
});

it('needs no mark at the end, and takes none from a web address', () => {
  const texts = [
    'Are keys changed?*',
    'Are keys changed? Give the period.',
    'Do you change keys',
    'See example.com/?page=2',
  ];
  expect(texts.map(readsAsQuestion)).toEqual([true, true, true, false]);
});

it('splits two questions, and leaves out a star and a follow-up', () => {
  expect(partsOf('Do you keep logs, and do you read them?*')).toEqual(['Do you keep logs?', 'Do you read them?']);
  expect(partsOf('Do you keep logs?* If so, for how long?')).toEqual(['Do you keep logs?']);
});

it('takes no word that only starts like "se" or "si" for a follow-up', () => {
  const parts = ['Vocês guardam registros?', 'Seções críticas são revisadas?'];
  expect(partsOf(`${parts.join(' ')} Se sim, são assinadas?`)).toEqual(parts);
});
