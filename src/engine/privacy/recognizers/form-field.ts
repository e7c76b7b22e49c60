import { type Recognizer, recognizer } from './recognizer.js';

const NAME_LABEL = [
  "(?:full|first|last|given|family|maiden|patient|employee|customer)(?:'s)? name|surname",
  'nombre (?:completo|y apellidos|del paciente)|apellidos?|pr[ée]noms?|nom de (?:famille|naissance)',
  'nome completo|sobrenome|vorname|nachname|familienname|الاسم (?:الكامل|الأول|الثلاثي)|اسم (?:العائلة|المريض|الموظف)',
].join('|');
const ADDRESS_LABEL = '(?:home|street|postal|billing) address|domicilio|domicile|morada|(?:wohn)?anschrift|住址';
const WORD = String.raw`[\p{Lu}\p{Script=Arabic}][\p{L}'-]{1,30}`;
const FIELD_END = String.raw`(?= ?(?:[.,;|\t\r\n]|$))`;
const NOT_A_VALUE = /^(?:required|optional|unknown|none|yes|no|text|string|obligatori[oa]|obligatoire|pflichtfeld)$/i;

/** The label's case is free, but the value's capitals matter, so the `i` flag will not do. */
const eitherCase = (words: string): string =>
  words.replace(/\[[^\]]*\]|[a-z]/g, (part) => `[${(part + part.toUpperCase()).replace(/[[\]]/g, '')}]`);

/** Fields whose label leaves no doubt. They back up the tagger, and stand in for it in pattern-only masking. */
export const FORM_FIELDS: Recognizer[] = [
  recognizer(
    'PERSON',
    new RegExp(
      `(?:${eitherCase(NAME_LABEL)}) ?:[ \\t]{0,8}(?<value>${WORD}(?: (?:${WORD}|d[aeo]l?s?|l[ao]s?|v[ao]n|y)){0,5})${FIELD_END}`,
      'gu',
    ),
    (value) => !NOT_A_VALUE.test(value),
  ),
  recognizer('PERSON', /姓名 ?: ?(?<value>\p{Script=Han}{2,4})(?!\p{Script=Han})/gu),
  recognizer(
    'ADDRESS',
    new RegExp(
      String.raw`(?:${ADDRESS_LABEL}) ?:[ \t]{0,8}(?<value>[^\s:][^\n\r\t:;|@。]{3,78}[^\s:;|@。.,])(?=[. ]{0,3}(?:[\r\n;|。]|$))`,
      'giu',
    ),
    (value) => /\d/.test(value) && value.split(' ').length <= 12,
  ),
];
