import { base, Faker } from '@faker-js/faker';
import { LANGUAGES, type Language } from '../src/contract/languages.js';
import { createWriter, type Writer } from './create-writer.js';
import { type Example, plain } from './example.js';
import { readLists } from './read-lists.js';
import { readOwnText } from './read-own-text.js';
import { readPublicSet } from './read-public-sets.js';
import { readSentences } from './read-sentences.js';

/** How many sentences of each public set are taken as they are. */
const PUBLIC_SETS = { 'ewt.en': 2500, 'germeval.de': 3000, 'bosque.pt': 2750, 'weibo.zh': 1000, 'wojood.ar': 1582 };
/** How many are taken again with other names in them, so that the head learns contexts and not only names. */
const RENAMED_SETS = { 'ewt.en': 250, 'germeval.de': 200, 'weibo.zh': 150, 'wojood.ar': 400 };
/** Most where the public sets have least. */
const WRITTEN: Record<Language, number> = { en: 850, es: 1000, fr: 1250, de: 350, pt: 350, zh: 1750, ar: 1750 };
/** For the second stage of training, from the more-*.txt files. */
const MORE: Partial<Record<Language, number>> = { ar: 1250, zh: 500, fr: 150, pt: 150, es: 150 };
const OWN_SENTENCES = 750;
/** Tables, records and file names, in each language. */
const RECORDS = 250;

function sample(examples: Example[], count: number): Example[] {
  const random = new Faker({ locale: base, seed: 1 });
  const rank = (example: Example): number =>
    random.number.float() * (example.some(({ label }) => label === 'PERSON') ? 0.3 : 1);
  const ranked = examples.map((example) => ({ example, rank: rank(example) })).sort((a, b) => a.rank - b.rank);
  return ranked.slice(0, count).map(({ example }) => example);
}

function writeExample({ random, write }: Writer, language: Language): Example {
  const repeat = (slot: string, max: number, separator: string): string =>
    random.helpers.multiple(() => slot, { count: { min: 1, max } }).join(separator);
  const space = language === 'zh' ? '' : ' ';
  const example = write(
    random.helpers.weightedArrayElement([
      { weight: 55, value: repeat('{chat}', 2, space) },
      { weight: 8, value: `{plain}${space}{chat}${space}{plain}` },
      { weight: 17, value: repeat('{field}', 7, random.helpers.arrayElement(['\n', '\n', '.\n', ' ', ', '])) },
      { weight: 3, value: '{plain}\n{field}\n{field}\n{chat}\n{plain} {plain} {chat}\n{plain} {plain}\n{field}' },
      { weight: 16, value: repeat('{plain}', 3, space) },
      { weight: 1, value: '{person}' },
    ]),
  );
  return random.datatype.boolean(0.08)
    ? example.map((piece) => ({ ...piece, text: piece.text.toLowerCase() }))
    : example;
}

function writeRecord({ random, write }: Writer, language: Language): Example {
  const { arrayElement, arrayElements } = random.helpers;
  const separator = arrayElement([',', ',', ';', '\t', ' | ']);
  const cells = [
    '{person}',
    `{given}${separator}{surname}`,
    `{surname}${separator}{given}`,
    '{address}',
    '{place}',
    '{org}',
    '{email}',
    '{datum}',
    '{datum}',
    '{thing}',
  ];
  const row = arrayElements(cells, { min: 2, max: 4 }).join(separator);
  const table = [row, row, row].join('\n');
  const file = language === 'zh' || language === 'ar' ? '{file}' : `<;{plain} >{file}<; {plain}>`;
  return write(arrayElement([table, table, '{record}', file, file]));
}

export function* buildCorpus(publicFolder: string): Generator<[set: string, examples: Example[]]> {
  for (const [name, count] of Object.entries(PUBLIC_SETS))
    yield [name, sample(readPublicSet(publicFolder, name), count)];

  for (const [name, count] of Object.entries(RENAMED_SETS)) {
    const { random, write } = createWriter(name.slice(-2) as Language, 100);
    const named = readPublicSet(publicFolder, name).filter((example) =>
      example.some(({ label }) => label === 'PERSON'),
    );
    const rename = (example: Example): Example =>
      example.flatMap((piece) => (piece.label === 'PERSON' ? write('<{person};{famous}>') : [piece]));
    yield [`renamed-${name}`, Array.from({ length: count }, () => rename(random.helpers.arrayElement(named)))];
  }

  for (const [language, count] of Object.entries(WRITTEN) as [Language, number][]) {
    const writer = createWriter(language, 200);
    yield [`written.${language}`, Array.from({ length: count }, () => writeExample(writer, language))];
  }

  yield [
    'catalogues.en',
    sample(
      readOwnText().map((text) => [plain(text)]),
      OWN_SENTENCES,
    ),
  ];

  for (const language of LANGUAGES) {
    const writer = createWriter(language, 400, readLists('records'));
    yield [`records.${language}`, Array.from({ length: RECORDS }, () => writeRecord(writer, language))];
    yield [`more.sentences.${language}`, readSentences(language)];
  }

  for (const [language, count] of Object.entries(MORE) as [Language, number][]) {
    const writer = createWriter(language, 300, readLists(`more-${language}`));
    yield [`more.${language}`, Array.from({ length: count }, () => writeExample(writer, language))];
  }
}
