import { type Recognizer, recognizer } from './recognizer.js';

// Chinese and Arabic run into an address without a space, so their letters count only in one written wholly in them.
const LETTER = String.raw`\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\d`;
const MAILBOX = `(?<![${LETTER}_])[${LETTER}_][${LETTER}._%+'-]{0,63}`;
const LABEL = `[${LETTER}-]{1,63}`;
const AT = String.raw` ?[\[({]at[\])}] ?`;
const DOT = String.raw`(?:\.| ?[\[({]dot[\])}] ?)`;

const PATTERNS = [
  `${MAILBOX}(?:@|${AT})(?:${LABEL}${DOT}){1,6}[a-z]{2,24}`,
  String.raw`${MAILBOX} ?@ ?(?:${LABEL} ?\. ?){1,3}(?:com|org|net|edu|gov|fr|de|es|pt|br|mx|uk|cn|sa|ae|eg)\b`,
  String.raw`(?<![\p{L}\d._-])[\p{L}\d._-]{1,32}@(?:[\p{L}\d-]{1,32}\.){1,4}(?:[a-z]{2,24}|\p{L}{2,8})`,
];
const [plain, spaced, anyScript] = PATTERNS.map((pattern) => new RegExp(pattern, 'giu')) as [RegExp, RegExp, RegExp];
const PLAIN = new RegExp(plain.source, 'iu');

const RECOGNIZERS = [
  recognizer('EMAIL', plain),
  recognizer('EMAIL', spaced),
  recognizer('EMAIL', anyScript, (value) => !PLAIN.test(value)),
];

export const findEmails: Recognizer = (text) =>
  /@|[[({]at[\])}]/i.test(text) ? RECOGNIZERS.flatMap((find) => find(text)) : [];
