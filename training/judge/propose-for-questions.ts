// Usage: npx tsx training/judge/propose-for-questions.ts POLICIES WORK SHEET ORGANISATION...
// Reads SHEET.questions, one a line, and writes SHEET.txt: the passages that search offers for each, to be labelled.
// With SHEET.labels beside it, prints the rows of a file in questions/ instead.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { withModels } from '../../src/cli/with-models.js';
import { wordsOf } from '../../src/engine/documents/passages/passage-words.js';
import { indexDocument } from '../../src/engine/library/index-document.js';
import { searchDocuments } from '../../src/engine/library/search-documents.js';
import { detectLanguage } from '../../src/engine/text/detect-language.js';
import { passageKey, readPolicies } from './read-policies.js';

const OFFERED = 7;
const SHOWN_CHARACTERS = 450;

const [folder = '', work = '', sheet = '', ...organisations] = process.argv.slice(2);
const linesOf = (ending: string): string[] => readFileSync(`${sheet}.${ending}`, 'utf8').trim().split('\n');

if (existsSync(`${sheet}.labels`)) {
  const labels = new Map(linesOf('labels').map((line) => line.trim().split(/\s+/) as [string, string]));
  for (const [at, line] of linesOf('keys').entries()) {
    const [question, ...keys] = line.split('\t');
    const given = labels.get(`${at + 1}`);
    if (given?.length === keys.length)
      console.log([question, ...keys.map((key, n) => `${key} ${given[n]}`)].join('\t'));
    else console.error(`Question ${at + 1} needs ${keys.length} labels`);
  }
} else {
  await withModels(['multilingual'], async (models) => {
    const isWanted = (file: string): boolean => organisations.some((name) => file.startsWith(`${name}-`));
    const policies = await readPolicies(models, folder, work, isWanted);
    const documents = policies.map(({ file, document }) => indexDocument(file, file, document));
    const [shown, keys]: [string[], string[]] = [[], []];
    for (const [at, text] of linesOf('questions').entries()) {
      const query = { text, topic: text, language: detectLanguage(text) ?? 'en' };
      const hits = await searchDocuments(models, documents, query, OFFERED);
      shown.push(`\n${at + 1} ${text}`);
      for (const { document, passage } of hits)
        shown.push(`- ${passage.heading ?? ''} » ${wordsOf(document.text, passage).slice(0, SHOWN_CHARACTERS)}`);
      const own = hits.map(({ document, passage }) => {
        return `${document.id} ${passageKey(document.text.slice(passage.start, passage.end))}`;
      });
      keys.push([text, ...own].join('\t'));
    }
    writeFileSync(`${sheet}.txt`, shown.join('\n'));
    writeFileSync(`${sheet}.keys`, keys.join('\n'));
  });
}
