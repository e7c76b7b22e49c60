import { z } from 'zod';
import { LANGUAGES, type Language } from '../../contract/languages.js';
import { readContentFile } from '../knowledge/read-content-file.js';
import { packagePath } from '../package-path.js';
import { searchTerms } from '../text/search-terms.js';
import { wordingsIn } from './template-wordings.js';

const courtesiesSchema = z.record(z.enum(LANGUAGES), z.array(z.string()));

const known = new Map<Language, Set<string>>();

function courteousTerms(language: Language): Set<string> {
  let terms = known.get(language);
  if (!terms) {
    const examples = readContentFile(packagePath('content/templates/courtesies.yaml'), courtesiesSchema)[language];
    const titles = wordingsIn(language).flatMap(({ text, isTitle }) => (isTitle ? searchTerms(text, language) : []));
    terms = new Set(searchTerms(examples.join(' '), language).filter((term) => !titles.includes(term)));
    known.set(language, terms);
  }
  return terms;
}

/** The parts of a request between its punctuation marks, each also with only its telling words. Mere courtesies are left out. */
export function stripCourtesies(request: string, language: Language): { whole: string; bare: string }[] {
  const courteous = courteousTerms(language);
  const segmenter = new Intl.Segmenter(language, { granularity: 'word' });
  return request.split(/[\p{Terminal_Punctuation}\n]/u).flatMap((part) => {
    const words = [...segmenter.segment(part)].map(({ segment }) => segment);
    const telling = words.filter((word) => searchTerms(word, language).some((term) => !courteous.has(term)));
    return telling.length > 0 ? { whole: part, bare: telling.join(language === 'zh' ? '' : ' ') } : [];
  });
}
