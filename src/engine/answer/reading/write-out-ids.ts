import type { Catalogue } from '../../knowledge/catalogue-schema.js';
import { clauseParts, clausesAt } from '../../knowledge/clause-ids.js';
import { findFrameworks } from '../../knowledge/find-frameworks.js';

const HAN_DIGITS = '零一二三四五六七八九';
const HAN_UNITS: Record<string, number> = { 十: 10, 百: 100 };
const ROMAN: Record<string, number> = { i: 1, v: 5, x: 10 };

function fromHan(numeral: string): number {
  let [total, digit] = [0, 0];
  for (const sign of numeral) {
    const unit = HAN_UNITS[sign];
    if (unit) total += (digit || 1) * unit;
    digit = unit ? 0 : HAN_DIGITS.indexOf(sign);
  }
  return total + digit;
}

function fromRoman(numeral: string): number {
  const values = [...numeral].map((sign) => ROMAN[sign] ?? 0);
  return values.reduce((sum, value, at) => sum + (value < (values[at + 1] ?? 0) ? -value : value), 0);
}

const bracketed = (...parts: (string | undefined)[]): string => parts.map((part) => (part ? `(${part})` : '')).join('');

const PARAGRAPH_WORD = String.raw`(?:abs(?:atz|\.)?|para(?:graphe?|\.)?|apartado|n\.?o)`;
const LETTER_WORD = String.raw`(?:lit\.?|buchst(?:abe|\.)?|point|letra|alinea)`;
const ARTICLE = String.raw`\b(art[a-z]{0,6}\.? ?\d{1,3})(?:\.o)?`;
const DOTTED_PARAGRAPH = new RegExp(String.raw`${ARTICLE}\.([1-9]\d?)(?:\.?([a-z])\b\)?)?(?!\d)`, 'g');
const WORDED_PARAGRAPH = new RegExp(
  String.raw`${ARTICLE},? ${PARAGRAPH_WORD} ?(\d{1,2})\b(?:,? ${LETTER_WORD} ?\(?([a-z])\b\)?)?`,
  'g',
);
const CHAPTER =
  /(?:\b(?:chapter|capitulo|chapitre|kapitel)|الفصل) (?:(\d{1,2})|([ivx]{1,5}))\b(?!\.\d)|第 ?(\d{1,2}) ?章/g;

const ANNEXES = 'i ii iii iv v vi vii viii ix x xi xii xiii xiv'.split(' ');
const ARTICLE_LIST =
  /\b(?:articles|arts\.?|articulos|artigos) (\d{1,3}(?:(?:, ?| ?[-–] ?| (?:and|to|y|et|e|a) )\d{1,3}\b){1,8})/;
const LONGEST_RANGE = 30;

/** "33 and 34", or "15-22". Only a question's first list is written out, since ranges multiply its length. */
function eachArticle(list: string): string {
  const filled = list.replace(/(\d+) ?(?:[-–]|to|a) ?(\d+)/g, (range, first: string, last: string) => {
    const length = Number(last) - Number(first) + 1;
    return length > 0 && length <= LONGEST_RANGE ? Array.from({ length }, (_, at) => Number(first) + at).join() : range;
  });
  return (filled.match(/\d+/g) ?? []).map((number) => `article ${number}`).join(', ');
}

const NUMBER = String.raw`\d{1,3}(?:\(\w{1,4}\)){0,4}(?![\w%(]|[.,/]\d| %)`;
const NUMBERS_AFTER_NAME = new RegExp(
  String.raw`^[ -]?${NUMBER}(?:(?:,| (?:and|or|vs\.?|versus|y|et|e|und)) ${NUMBER}){0,3}`,
);

/** "SOX 404" and "GDPR 6(1)(f)" name clauses, but the 16 of "is the age of consent under GDPR 16?" is a figure. */
function nameTheNumbers(catalogue: Catalogue, numbers: string, asksForClause: boolean): string {
  const word = /^(?:Art\.|Section)/.exec(catalogue.clauses[0]?.id ?? '')?.[0].toLowerCase();
  if (!word) return numbers;
  return numbers.replace(/[ -]?(\d{1,3}(?:\(\w+\))*)/g, (written, id: string) => {
    // "GDPR 101" asks for the basics.
    const isMeant = word === 'section' || id.includes('(') || (asksForClause && id !== '101');
    return isMeant && clausesAt(catalogue, clauseParts(id)).length > 0 ? ` ${word} ${id}` : written;
  });
}

/** Rewrites the short and the national ways of citing, in folded text, to the forms that the catalogues use. */
export function writeOutIds(catalogues: readonly Catalogue[], folded: string, asksForClause: boolean): string {
  const paragraph = (_: string, article: string, number: string, letter?: string): string =>
    article + bracketed(number, letter);
  const text = folded
    .replace(/第([零一二三四五六七八九十百]{1,5})(?=[条章])/g, (_, numeral: string) => `第${fromHan(numeral)}`)
    .replace(ARTICLE_LIST, (_, list: string) => eachArticle(list))
    .replace(/\bannex (\d{1,2})\b(?!\.\d)/g, (_, number: string) => `annex ${ANNEXES[Number(number) - 1] ?? number}`)
    .replace(DOTTED_PARAGRAPH, paragraph)
    .replace(WORDED_PARAGRAPH, paragraph)
    .replace(/\bcoso princip\w{1,2} (\d{1,2})\b/g, 'coso-$1')
    .replace(/\bprincip\w{1,2} (\d{1,2}) (?:of|de|del|du|do)(?: the)? coso\b/g, 'coso-$1');

  const mentions = findFrameworks(catalogues, text);
  // What a standard's readers call a chapter is one of its clauses.
  const chapter = mentions[0]?.catalogue.kind === 'standard' ? 'clause' : 'chapter';
  return mentions
    .reduceRight(
      (whole, { catalogue, end }) =>
        whole.slice(0, end) +
        whole.slice(end).replace(NUMBERS_AFTER_NAME, (numbers) => nameTheNumbers(catalogue, numbers, asksForClause)),
      text,
    )
    .replace(CHAPTER, (_, digits, roman, han) => ` ${chapter} ${digits ?? han ?? fromRoman(roman)}`);
}
