/** An inserted article is "4a" in English and German, "4 bis" in French and Spanish, and "4.º-A" in Portuguese. */
const LATIN_ORDINALS = [
  'bis ter quater quinquies sexies septies octies nonies decies undecies duodecies terdecies quaterdecies',
  'quindecies sexdecies septdecies octodecies novodecies vicies',
]
  .join(' ')
  .split(' ');

const NUMBER = /^(\d+|premier|único|unique)(?: ?\. ?[oº°]| ?[º°]|er)?\.?(?:[ -]*([\p{L} -]+))?$/iu;

function letterOf(word: string): string | undefined {
  const position = LATIN_ORDINALS.indexOf(word.replace('á', 'a').replace('novies', 'nonies'));
  if (position >= 0) return String.fromCharCode(97 + position);
  return /^[a-z]{1,2}$/.test(word) ? word : undefined;
}

/** The number of an article or paragraph as the English text writes it, so that an id is the same in every language. */
export function readNumber(written: string): string | undefined {
  const [, number, suffix = ''] = NUMBER.exec(written.slice(0, 80)) ?? [];
  const letters = suffix.toLowerCase().split(/[ -]+/).filter(Boolean).map(letterOf);
  if (!number || letters.includes(undefined)) return undefined;
  return `${/^\d/.test(number) ? number : 1}${letters.join('')}`;
}

export function readArticleNumber(heading: string): string | undefined {
  const written = /^\p{L}+ (.+)/u.exec(heading)?.[1];
  return written && readNumber(written);
}
