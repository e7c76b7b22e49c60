import type { FormRow, RowAnswer, RowDraft } from '../../contract/documents/questionnaires.js';
import { foldText } from '../text/fold-text.js';

type Meaning = Exclude<RowAnswer, 'unstated'> | 'not_applicable';

/** Whole values only: "Yes, with exceptions" and "No longer" are for a person to choose. */
const MEANINGS: [Meaning, RegExp][] = [
  [
    'yes',
    /^(?:yes|y|true|ja|si|oui|sim|是|有|نعم|(?:fully )?(?:implemented|compliant)|in place|erfullt|cumple|conforme|符合)$/,
  ],
  [
    'no',
    /^(?:no|n|false|nein|non|nao|否|无|لا|not implemented|non.?compliant|not in place|nicht erfullt|no cumple|n(?:on|ao) conforme|不符合)$/,
  ],
  [
    'partial',
    /^(?:partial(?:ly)?(?: implemented| compliant)?|partly|in part|teilweise|parcial(?:mente)?|partiel(?:lement)?|en partie|部分(?:符合)?|جزييا?)$/,
  ],
  [
    'not_applicable',
    /^(?:n[/.]?a|not applicable|nicht (?:zutreffend|anwendbar)|no aplica(?:ble)?|non applicable|sans objet|nao (?:se aplica|aplicavel)|不适用|لا ينطبق)$/,
  ],
];

const LONGEST_VALUE = 60;

function meaningOfWord(word: string): Meaning | undefined {
  const bare = word.replace(/^\P{L}+|[\s.。!]+$/gu, '');
  return MEANINGS.find(([, words]) => words.test(bare))?.[0];
}

/** A list may number its values, or give each in two languages, as in "1 - Ja / Yes". */
export function meaningOf(value: string): Meaning | undefined {
  if (value.length > LONGEST_VALUE) return undefined;
  const folded = foldText(value);
  const [first, ...others] = folded.split('/').map(meaningOfWord);
  return meaningOfWord(folded) ?? (others.every((other) => other === first) ? first : undefined);
}

/** The yes or no that an answer opens with, as in "Yes. We test each quarter.", and the words after it. */
export function splitAnswer(value: string): { verdict?: string; words: string } {
  if (meaningOf(value)) return { verdict: value, words: '' };
  const [, first = '', rest = ''] = /^([^.,:;–。，،]{1,20}?) ?(?:[.,:;–。，،]|- ) ?(.*)$/su.exec(value) ?? [];
  return meaningOf(first) ? { verdict: first, words: rest } : { words: value };
}

/** The value of the cell's own list that says this. A part is never written as a yes, so a list without one gets nothing. */
export function optionFor({ options = [] }: FormRow, { answer, option, isOpen }: RowDraft): string | undefined {
  if (option !== undefined && options.includes(option)) return option;
  const meaning = (option && meaningOf(option)) || (isOpen ? undefined : answer);
  return meaning && options.find((value) => meaningOf(value) === meaning);
}
