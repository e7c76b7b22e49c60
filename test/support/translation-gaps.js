import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { load } from 'js-yaml';

const PLURAL = /_(zero|one|two|few|many|other)$/;
const read = (path) =>
  existsSync(path) ? (path.endsWith('.json') ? JSON.parse : load)(readFileSync(path, 'utf8')) : undefined;
const valuesIn = (text) =>
  [...new Set(String(text).match(/(?<=\{\{)\w+/g))]
    .filter((name) => name !== 'count')
    .sort()
    .join();

function flatten(value, path = '') {
  if (typeof value !== 'object') return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => (key === 'asks' ? [] : flatten(inner, `${path}/${key}`)));
}

/** Each English string that a language lacks, in any of its plural forms, or gives other values. Run from the root. */
export function interfaceGaps(language) {
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  return ['src/web/locales', 'content/locales', 'content/site'].flatMap((root) =>
    readdirSync(`${root}/en`).flatMap((file) => {
      const path = `${root}/${language}/${file}`;
      const translated = new Map(flatten(read(path) ?? {}));
      if (translated.size === 0) return [`${path} is missing`];
      return flatten(read(`${root}/en/${file}`)).flatMap(([key, english]) => {
        if (key.endsWith('_one')) return [];
        const keys = PLURAL.test(key) ? forms.map((form) => key.replace(PLURAL, `_${form}`)) : [key];
        const isWrong = (each) =>
          !translated.has(each) || (each === key && valuesIn(translated.get(each)) !== valuesIn(english));
        return keys.filter(isWrong).map((each) => `${path} ${each}: ${english}`);
      });
    }),
  );
}

/** Each clause that a translated catalogue lacks or invents. */
export function catalogueGaps(language, id) {
  const translation = read(`content/translations/${language}/${id}.yaml`);
  if (!translation) return [`content/translations/${language}/${id}.yaml is missing`];
  const folder = `content/standards/${id}/clauses`;
  const ids = readdirSync(folder).flatMap((file) => read(`${folder}/${file}`).map((clause) => clause.id));
  return [
    ...ids.filter((clause) => translation.clauses[clause]?.length !== 2).map((clause) => `${id} lacks ${clause}`),
    ...Object.keys(translation.clauses)
      .filter((clause) => !ids.includes(clause))
      .map((clause) => `${id} has no ${clause}`),
  ];
}
