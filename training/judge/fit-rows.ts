// Usage: npx tsx training/judge/fit-rows.ts POLICIES WORK
// Fits the chances on which a questionnaire row's yes, partial and no may rest, on the kept-aside sheets of questions/.
import { writeFileSync } from 'node:fs';
import { withModels } from '../../src/cli/with-models.js';
import { indexDocument } from '../../src/engine/library/index-document.js';
import { JUDGING_MODELS } from '../../src/engine/models/model-manifest.js';
import { judgeHits } from '../../src/engine/questionnaire/answer-part.js';
import { answerRow } from '../../src/engine/questionnaire/answer-row.js';
import { type JudgedHit, ROW_THRESHOLDS_PATH, weighHits } from '../../src/engine/questionnaire/weigh-hits.js';
import { isOpenQuestion } from '../../src/engine/text/is-open-question.js';
import { readPolicies } from './read-policies.js';
import { questionRows, ROW_SHEETS } from './read-questions.js';

/** The most yeses that the documents may not even partly bear out. Within it, the most right answers win. */
const MOST_FALSE_YESES = 0.04;
const TRIED = [0.45, 0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85];

interface Answered {
  truth: string;
  given: string;
}

const isFalseYes = ({ truth, given }: Answered): boolean => given === 'yes' && (truth === 'no' || truth === 'unstated');
const isRight = ({ truth, given }: Answered): boolean => truth === given;
const share = (among: readonly Answered[], test: (one: Answered) => boolean): number =>
  Number((among.filter(test).length / among.length).toFixed(3));
const falseYesesOf = (answers: readonly Answered[]): number =>
  share(
    answers.filter(({ given }) => given === 'yes'),
    isFalseYes,
  );

function report(answers: readonly Answered[]): void {
  console.log(`${answers.length} rows: right ${share(answers, isRight)}, false yeses ${falseYesesOf(answers)}`);
  for (const answer of ['yes', 'partial', 'no', 'unstated']) {
    const rows = answers.filter(({ truth }) => truth === answer);
    console.log(`  ${answer} found: ${share(rows, isRight)}`);
  }
}

const [folder = '', work = ''] = process.argv.slice(2);
await withModels(JUDGING_MODELS, async (models) => {
  const rows: { question: string; truth: string; hits: JudgedHit[]; answer(): Promise<string> }[] = [];
  for (const name of ROW_SHEETS) {
    const sheet = questionRows().filter(({ sheet }) => sheet === name);
    const files = new Set(sheet.flatMap(({ cells }) => cells.slice(2).map((cell) => cell.split(' ')[0])));
    const policies = await readPolicies(models, folder, work, (file) => files.has(file));
    const documents = policies.map(({ file, document }) => indexDocument(file, file, document));
    for (const [question = '', truth = ''] of sheet.map(({ cells }) => cells)) {
      const answer = async () => (await answerRow(models, { documents, records: [] }, question, 'en')).answer;
      rows.push({ question, truth, hits: await judgeHits(models, documents, question), answer });
    }
  }
  const [best] = TRIED.flatMap((yes) => TRIED.flatMap((partial) => TRIED.map((no) => ({ yes, partial, no }))))
    .map((least) => {
      const answers = rows.map(({ question, truth, hits }) => ({
        truth,
        given: weighHits(hits, isOpenQuestion(question), least).answer,
      }));
      return { least, excess: Math.max(0, falseYesesOf(answers) - MOST_FALSE_YESES), right: share(answers, isRight) };
    })
    .sort((a, b) => a.excess - b.excess || b.right - a.right);
  writeFileSync(ROW_THRESHOLDS_PATH, `${JSON.stringify(best?.least, null, 2)}\n`);
  console.log(best?.least);

  const answers: Answered[] = [];
  for (const { truth, answer } of rows) answers.push({ truth, given: await answer() });
  report(answers);
});
