import type { Analysis } from '../../contract/documents/analysis.js';
import type { Language } from '../../contract/languages.js';
import type { Catalogue } from '../knowledge/catalogue-schema.js';
import { composeAnalysis } from '../review/compose-analysis.js';
import { translator } from '../text/translator.js';
import { type DocumentFacts, noticesAbout } from './describe-library.js';
import type { LibraryFinding } from './judge-library.js';

/** A library's findings in the shape of one document's review. */
export function analyseLibrary(
  catalogue: Catalogue,
  findings: LibraryFinding[],
  documents: readonly DocumentFacts[],
  language: Language,
): Analysis {
  const t = translator(language, 'assessment');
  const longest = documents.toSorted((a, b) => b.pages - a.pages)[0];
  const pages = documents.reduce((sum, document) => sum + document.pages, 0);
  const analysis = composeAnalysis(
    {
      catalogue,
      findings,
      kind: { id: 'manual', chosenBy: 'detection', options: [] },
      judge: 'local',
      notices: [],
      document: { pages, language: longest?.language ?? language, ocrPages: [], unreadPages: [] },
    },
    'all',
    language,
  );
  return {
    ...analysis,
    notices: [...analysis.notices, ...noticesAbout(documents, language)],
    disclaimer: t('disclaimer'),
  };
}
