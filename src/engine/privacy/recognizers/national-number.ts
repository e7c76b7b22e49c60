import { stdnum } from 'stdnum';
import validator from 'validator';
import { isAmount, isReference } from './number-shapes.js';
import { type Recognizer, recognizer, type Surroundings } from './recognizer.js';

const shape = (source: string): RegExp =>
  new RegExp(String.raw`(?<![\da-z]|\d[./-])(?:${source})(?![\da-z]|[./-]\d)`, 'gi');

function checkedBy(country: string, name: string): (value: string, around: Surroundings) => boolean {
  const scheme = stdnum[country]?.[name];
  if (!scheme) throw new Error(`stdnum has no scheme ${country}.${name}`);
  return (value, around) => scheme.validate(value).isValid && !isAmount(value, around) && !isReference(around);
}

const national = (source: string, accept?: Parameters<typeof recognizer>[2]): Recognizer =>
  recognizer('NATIONAL_ID', shape(source), accept);
const BIRTH_DAY = String.raw`\d\d[01]\d[0-3]\d`;

/** Layouts that nothing else shares need no check digit; the plainer ones do. Any other needs a word to introduce it. */
export const NATIONAL_NUMBERS: Recognizer[] = [
  // United States: social security and taxpayer numbers. United Kingdom: National Insurance and driving licence.
  national(String.raw`\d{3}-\d{2}-\d{4}|\d{3} \d{2} \d{4}|\d{2}-\d{7}`),
  national(
    String.raw`[a-ceghj-pr-tw-z]{2}\d{6}[a-d]|[a-z]{2} \d\d \d\d \d\d [a-d]`,
    (value) => !/^[a-z]{2} /.test(value),
  ),
  recognizer('DRIVING_LICENCE', shape(String.raw`[a-z][a-z9]{4}\d{6}[a-z9]{2}\d[a-z]{2}`)),
  // Spain: DNI and NIE. Mexico: CURP and RFC.
  national(String.raw`\d{8}-?[a-z]|\d{2}\.\d{3}\.\d{3}-[a-z\d]|[xyz]-?\d{7}-?[a-z]`),
  national(String.raw`\d{8} [a-z]`, checkedBy('ES', 'dni')),
  national(String.raw`[a-z]{4}${BIRTH_DAY}[hmx][a-z]{5}[a-z\d]\d|[a-zñ&]{4}-?${BIRTH_DAY}-?[a-z\d]{2}[\da]`),
  // France: social security. Portugal: citizen card. Brazil: CPF and CNPJ.
  national(String.raw`[12] \d\d \d\d (?:\d\d|2[ab]) \d{3} \d{3}(?: \d\d)?|[12]\d{4}2[ab]\d{6}(?: ?\d\d)?`),
  national(String.raw`[12]\d{12} ?\d\d`, checkedBy('FR', 'nir')),
  national(String.raw`\d{8} ?\d ?[a-z]{2}\d`),
  national(String.raw`\d{3}\.\d{3}\.\d{3}-\d\d|\d\d\.\d{3}\.\d{3}/\d{4}-\d\d`),
  // Germany: tax id, tax number, pension number and identity card.
  national(String.raw`\d\d ?\d{3} ?\d{3} ?\d{3}`, checkedBy('DE', 'idnr')),
  national(String.raw`\d{2,3}/\d{3}/\d{5}|\d\d ?[0-3]\d[01]\d{3} ?[a-z] ?\d{3}`),
  recognizer('NATIONAL_ID', /(?<![\dA-Za-z-])[CFGHJ-NPRTV-Y](?=[A-Z]{0,4}\d)[CFGHJ-NPRTV-Z\d]{7}\d(?![\dA-Za-z])/g),
  // China: resident card. Emirates ID. Egypt: national number. Saudi Arabia: national id and iqama.
  national(String.raw`[1-8]\d{5} ?(?:19|20)${BIRTH_DAY} ?\d{3}[\dx]`),
  national(String.raw`784[ -]?(?:19|20)\d\d[ -]?\d{7}[ -]?\d`),
  national(String.raw`[23]${BIRTH_DAY}\d{7}`),
  national(
    String.raw`[12]\d{9}`,
    (value, around) => validator.isLuhnNumber(value) && !isAmount(value, around) && !isReference(around),
  ),
  // A letter or two before a long number is how most passports and licences are numbered.
  recognizer(
    'ID_NUMBER',
    /(?<![\dA-Za-z-])[A-Z]{1,3}\d{7,14}[A-Z]?(?![\dA-Za-z])/g,
    (value, around) => !/^(?:ISO|IEC|KB|CVE|INC|INV|PO)\d/.test(value) && !isReference(around),
  ),
];
