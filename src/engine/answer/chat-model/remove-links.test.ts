import { expect, test } from 'vitest';
import { removeLinks } from './remove-links.js';

test.each([
  ['Read [the **form**](https://other.example/[PERSON_1]) now.', 'Read the **form** now.'],
  ['Read [the form][1].\n\n[1]: //other.example/[PERSON_1]', 'Read the form.'],
  ['Read [the form].\n\n[the form]:\n  <//other.example/[PERSON_1]> "Title"', 'Read the form.'],
  ['Read ![a chart][c] this.\n\n> [c]: //other.example/x', 'Read  this.\n\n>'],
  ['Read [the\nform](//other.example).', 'Read the\nform.'],
  ['Read [[it](//a.example)](//b.example).', 'Read it.'],
  ['Read <https://other.example/x> or www.other.example/[EMAIL_1] now.', 'Read  or  now.'],
  ['Read https://[PERSON_1].other.example now.', 'Read  now.'],
  ['Read <a href="//other.example">it</a>.', 'Read it.'],
  ['Fine.\n\nRead www\\.other.example/[PERSON_1] now.', 'Fine.'],
  ['| A |\n|---|\n| [it](//other.example) |', '| A |\n|---|\n| it |'],
])('%j loses its link', (text, left) => expect(removeLinks(text).trim()).toBe(left));

test('placeholders, brackets and formatting stay as written', () => {
  const text = '## Now\n\n- Tell [PERSON_1] (GDPR Art. 33) at [EMAIL_1] or dpo@example.org [sic].\n- *Wait*<br>< 72 h';
  expect(removeLinks(text)).toBe(text);
});
