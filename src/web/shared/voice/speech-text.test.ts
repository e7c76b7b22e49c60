import { expect, test } from 'vitest';
import { splitForSpeech } from '../../../contract/chat/voice.js';
import { cleanForSpeech, speechLocale } from './speech-text.js';

test.each([
  ['### What to do\n\n- **Report** it.\n---\n1. Tell [us](https://example.com)?', 'What to do. Report it. Tell us?'],
  ['| A | B |\n|---|---|\n| 1 | 2 |', 'A , B. 1 , 2'],
  ['I am   Clauseway', 'I am Clause-way'],
  ['***\n- ', ''],
])('%j is spoken as %j', (markdown, spoken) => expect(cleanForSpeech(markdown)).toBe(spoken));

test("the browser's region picks between a language's locales", () => {
  expect([speechLocale('pt', ['en', 'pt-PT']), speechLocale('pt', ['en']), speechLocale('ar', ['ar-EG'])]).toEqual([
    'pt-PT',
    'pt-BR',
    'ar-EG',
  ]);
});

test('long text is split at sentences, then words, and never inside a character', () => {
  expect(splitForSpeech('One two. Three four five six', 12)).toEqual(['One two.', 'Three four', 'five six']);
  expect(splitForSpeech('😀😀😀', 3)).toEqual(['😀', '😀', '😀']);
});
