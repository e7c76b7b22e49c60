// Usage: npx tsx training/judge/propose-for-questions.ts POLICIES WORK SHEET PREFIX...
// Takes the next step towards a file of questions/, over the policies whose names start with a PREFIX:
// 1. Writes SHEET.passages, numbered. From them, write SHEET.rows: question, answer and labels such as "12S 40U", with tabs.
// 2. Writes SHEET.txt: the other passages that the judge takes for evidence. Label them in SHEET.labels, as "7 SUU".
// 3. Prints the file's rows.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { withModels } from '../../src/cli/with-models.js';
import { wordsOf } from '../../src/engine/documents/passages/passage-words.js';
import { claimFrom, judgeClaim } from '../../src/engine/evidence/judge-claim.js';
import { indexDocument } from '../../src/engine/library/index-document.js';
import { searchDocuments } from '../../src/engine/library/search-documents.js';
import { JUDGING_MODELS } from '../../src/engine/models/model-manifest.js';
import { keyOf, readPolicies } from './read-policies.js';

const SEARCHED = 14;
const OFFERED = 4;
const SHOWN_CHARACTERS = 600;

const [folder = '', work = '', sheet = '', ...prefixes] = process.argv.slice(2);
const has = (ending: string): boolean => existsSync(`${sheet}.${ending}`);
const linesOf = (ending: string): string[] => readFileSync(`${sheet}.${ending}`, 'utf8').trim().split('\n');

function printRows(): void {
  const labels = new Map(linesOf('labels').map((line) => line.trim().split(/\s+/) as [string, string]));
  for (const [at, line] of linesOf('keys').entries()) {
    const cells = line.split('\t');
    const [labelled, offered] = [cells.slice(0, -OFFERED), cells.slice(-OFFERED)];
    const given = labels.get(`${at + 1}`);
    if (given?.length === OFFERED)
      console.log([...labelled, ...offered.map((key, n) => `${key} ${given[n]}`)].join('\t'));
    else console.error(`Question ${at + 1} needs ${OFFERED} labels`);
  }
}

if (has('labels')) printRows();
else
  await withModels([...JUDGING_MODELS], async (models) => {
    const policies = await readPolicies(models, folder, work, (file) => prefixes.some((one) => file.startsWith(one)));
    const all = policies.flatMap(({ file, document }) =>
      document.passages.map((own) => {
        const key = `${file} ${keyOf(document, own)}`;
        return {
          own,
          key,
          place: `${file} ${own.heading ?? ''}`,
          heading: own.heading,
          passage: wordsOf(document.text, own),
        };
      }),
    );
    if (!has('rows')) {
      const lines = all.map(({ place, passage }, at) => {
        return `${place === all[at - 1]?.place ? '' : `# ${place}\n`}${at} ${passage.slice(0, SHOWN_CHARACTERS)}`;
      });
      return writeFileSync(`${sheet}.passages`, lines.join('\n'));
    }
    const documents = policies.map(({ file, document }) => indexDocument(file, file, document));
    const [shown, keys]: [string[], string[]] = [[], []];
    for (const [at, row] of linesOf('rows').entries()) {
      const [text = '', answer, cells = ''] = row.split('\t');
      const labelled = [...cells.matchAll(/(\d+)([SPFCU])/g)].map(([, number, label]) => ({
        ...all[Number(number)],
        label,
      }));
      const hits = await searchDocuments(models, documents, { text, language: 'en' }, SEARCHED + labelled.length);
      const others = hits
        .flatMap(
          ({ document, passage }) =>
            all.find(({ key, own }) => own.start === passage.start && key.startsWith(document.id)) ?? [],
        )
        .filter(({ key }) => !labelled.some((one) => one.key === key))
        .slice(0, SEARCHED);
      const readings = await judgeClaim(models, claimFrom(text), others);
      const offered = others
        .map((one, n) => ({ ...one, unrelated: readings[n]?.chances.unrelated ?? 1 }))
        .sort((a, b) => a.unrelated - b.unrelated)
        .slice(0, OFFERED);
      shown.push(`\n${at + 1} ${text}`);
      for (const { heading = '', passage } of offered)
        shown.push(`- ${heading} » ${passage.slice(0, SHOWN_CHARACTERS)}`);
      keys.push(
        [text, answer, ...labelled.map(({ key, label }) => `${key} ${label}`), ...offered.map(({ key }) => key)].join(
          '\t',
        ),
      );
    }
    writeFileSync(`${sheet}.txt`, shown.join('\n'));
    writeFileSync(`${sheet}.keys`, keys.join('\n'));
  });
