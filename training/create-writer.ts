import { allLocales, base, en, Faker } from '@faker-js/faker';
import type { Language } from '../src/contract/languages.js';
import { type Example, type Piece, plain } from './example.js';
import { readLists } from './read-lists.js';

type Locale = keyof typeof allLocales;

const HOME: Record<Language, Locale[]> = {
  en: ['en_US', 'en_GB', 'en_IN', 'en_IE'],
  es: ['es', 'es', 'es_MX'],
  fr: ['fr', 'fr', 'fr_BE', 'fr_CH'],
  pt: ['pt_BR', 'pt_PT'],
  de: ['de', 'de_AT', 'de_CH'],
  zh: ['zh_CN'],
  ar: ['ar'],
};
const ABROAD =
  'en_US en_GB es fr de pt_PT it nl pl cs_CZ hu fi sv da nb_NO tr ro hr sl_SI vi id_ID en_IN en_NG en_GH en_HK en_ZA fr_SN lv uz_UZ_latin';

export interface Writer {
  random: Faker;
  /** Fills in a template. */
  write(template: string): Example;
}

/** Writes labelled text in one language, from training/text/ and Faker's names. */
export function createWriter(language: Language, seed: number, additions: Record<string, string[]> = {}): Writer {
  const fakerFor = (locale: Locale, index: number) =>
    new Faker({
      locale: [allLocales[locale], allLocales[locale.slice(0, 2) as Locale] ?? en, en, base],
      seed: seed + index,
    });
  const random = fakerFor('en', 999);
  const { arrayElement: pick } = random.helpers;
  const chance = (probability: number): boolean => random.datatype.boolean(probability);
  const home = HOME[language].map(fakerFor);
  const abroad = (ABROAD.split(' ') as Locale[]).map(fakerFor);
  const anywhere = (): Faker => pick(chance(0.35) ? abroad : home);
  const lists = { ...readLists('common'), ...readLists(language) };
  for (const [key, added] of Object.entries(additions)) {
    const earlier = lists[key] ?? [];
    // Added entries are drawn at least as often as the earlier ones together.
    lists[key] = [
      ...earlier,
      ...Array.from({ length: Math.ceil(earlier.length / added.length) || 1 }, () => added).flat(),
    ];
  }
  const textOf = (template: string): string =>
    write(template)
      .map(({ text }) => text)
      .join('');
  const isLatin = language !== 'zh' && language !== 'ar';

  function latinName(source = anywhere()): string {
    const [first, last] = [source.person.firstName(), source.person.lastName()];
    const forms = [
      ...Array<string>(9).fill(`${first} ${last}`),
      first,
      first,
      last,
      `${first} ${source.person.firstName()} ${last}`,
      `${first} ${last} ${source.person.lastName()}`,
      `${first.charAt(0)}. ${last}`,
      `${first} ${random.string.alpha({ casing: 'upper' })}. ${last}`,
      `${first} ${last.toUpperCase()}`,
      ...(language === 'fr' ? [`${last.toUpperCase()} ${first}`, `${first} ${last.toUpperCase()}`] : []),
    ];
    return pick(forms);
  }
  function famousName(): string {
    if (chance(0.25)) return textOf('{eminent}');
    if (chance(0.15)) return textOf('{firstword} <Ier;II;III;IV;V;XIV;de {cityword};de {lastword}>');
    return chance(0.3) ? anywhere().person.lastName() : latinName();
  }
  function recase(text: string): string {
    if (chance(0.08)) return text.toUpperCase();
    return chance(0.08) ? text.toLowerCase() : text;
  }
  const labelled = (label: Piece['label'], latin: () => string, other?: string) => (): Example => [
    { label, text: recase(isLatin || !other || (label === 'PERSON' && chance(0.04)) ? latin() : textOf(other)) },
  ];
  const word = (make: () => string) => (): Example => [plain(make())];

  const slots: Record<string, () => Example> = {
    person: labelled('PERSON', () => latinName(isLatin ? anywhere() : pick(abroad)), '{name}'),
    famous: labelled('PERSON', () => (isLatin ? famousName() : latinName(pick(abroad))), '{celebrity}'),
    latin: labelled('PERSON', () => latinName(pick(abroad))),
    given: labelled('PERSON', () => anywhere().person.firstName(), language === 'ar' ? '{forename}' : '{name}'),
    surname: labelled('PERSON', () => anywhere().person.lastName(), '{family}'),
    address: labelled('ADDRESS', () => textOf(pick(lists.address ?? []))),
    place: labelled(
      'PLACE',
      () => (chance(0.25) ? pick(home).location.country() : anywhere().location.city()),
      '{town}',
    ),
    org: () => [{ label: 'ORG', text: isLatin ? companyName() : textOf('{company}') }],
    zip: () => [{ label: 'IGNORE', text: textOf('{postcode}') }],
    fulladdress: () =>
      write(language === 'zh' ? '{address}' : '{address}<;, {place};, {zip} {place}; {zip} {place};, {place} {zip}>'),
    // Arabic writes these particles as part of the name that follows.
    and: () => [{ label: 'IGNORE', text: 'و' }],
    to: () => [{ label: 'IGNORE', text: 'ل' }],
    email: () => [{ label: 'IGNORE', text: random.internet.email().toLowerCase() }],
    street: word(() => pick(home).location.streetAddress(chance(0.25))),
    foreignstreet: word(() => pick(abroad).location.streetAddress()),
    firstword: word(() => pick(home).person.firstName()),
    lastword: word(() => pick(home).person.lastName()),
    lastforeign: word(() => pick(abroad.slice(0, 5)).person.lastName()),
    cityword: word(() => (isLatin ? pick(home).location.city() : pick(lists.town?.slice(0, 15) ?? []))),
    digits: word(() => random.string.numeric({ length: { min: 0, max: 2 } })),
  };

  /** Faker's companies are often bare surnames, which nobody could tell from people. */
  function companyName(): string {
    return textOf(
      '<{lastword};{cityword};Nova;Apex;Orion;Delta;Vertex;Helios> <Group;Ltd;GmbH;S.A.;Bank;Systems;Inc.;Labs>',
    );
  }

  function write(template: string): Example {
    let chosen = template;
    while (/<[^<>]*>/.test(chosen))
      chosen = chosen.replace(/<([^<>]*)>/g, (_, options: string) => pick(options.split(';')));
    return chosen.split(/\{(\w+)\}/).flatMap((part, index) => {
      if (index % 2 === 0) return [plain(part.replace(/#/g, () => random.string.numeric()))];
      const list = lists[part];
      const filled = slots[part]?.() ?? (list && write(pick(list)));
      if (!filled) throw new Error(`training/text/${language}.txt has no list "${part}"`);
      return filled;
    });
  }

  return { random, write };
}
