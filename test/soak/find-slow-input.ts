import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { splitStatements } from '../../src/engine/answer/split-statements.js';
import { readDocx } from '../../src/engine/documents/docx/read-docx.js';
import { splitPassages } from '../../src/engine/documents/passages/split-passages.js';
import { layOutPages } from '../../src/engine/documents/pdf/lay-out-pages.js';
import { readText } from '../../src/engine/documents/text/read-text.js';
import { readFigures } from '../../src/engine/evidence/figures/read-figures.js';
import { findClauseMentions } from '../../src/engine/knowledge/clause-ids.js';
import { findPersonalData } from '../../src/engine/privacy/find-personal-data.js';
import { searchTerms } from '../../src/engine/text/search-terms.js';
import { cases, PIECES } from '../support/fuzzing.js';
import { buildDocx, paragraph } from '../support/inputs/sample-files.js';

const CHARACTERS = 16_000;
const LONGER = 8;
/** Eight times the text takes eight times as long in linear code, and 64 times in quadratic code. */
const GREATEST_GROWTH = 28;
const WORTH_A_LOOK_MS = 15;
const GIVE_UP_MS = 10_000;

const lineOf = (text, at) => ({ text, left: 60, right: 500, baseline: 100 + at * 14, size: 11, font: 'plain' });

/** Each prepares its input, and returns the part to time. */
const READERS = {
  'personal data': (text) => () => findPersonalData(text, {}),
  'clause ids': (text) => () => findClauseMentions(text),
  'search terms': (text) => () => searchTerms(text),
  statements: (text) => () => splitStatements(text).map((statement) => readFigures(statement)),
  text: (text) => () => readText(Buffer.from(text), {}),
  DOCX(text) {
    const file = buildDocx(paragraph(text.replaceAll('\f', ' ')));
    return () => readDocx(file);
  },
  'PDF layout': (text) => () => layOutPages([{ page: 1, height: 842, lines: [text, 'and so on.'].map(lineOf) }]),
  passages(text) {
    const document = readText(Buffer.from(text), {});
    return () => splitPassages(document);
  },
};

/** Processor time, which other programs do not disturb. Only `vm` can stop a regular expression that runs away. */
async function millisecondsOf(read) {
  const before = process.cpuUsage();
  try {
    await runInNewContext('read()', { read }, { timeout: GIVE_UP_MS });
  } catch (error) {
    if (error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return Infinity;
    throw error;
  }
  return process.cpuUsage(before).user / 1000;
}

const piece = fc.constantFrom(...PIECES);
const unit = fc.array(piece, { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join(''));
const shapes = [...PIECES.map((one) => ['We keep ', one, 'x']), ...fc.sample(fc.tuple(unit, unit, piece), cases(10))];
const only = process.argv.slice(2);

for (const [name, prepare] of Object.entries(READERS).filter(([name]) => only.length === 0 || only.includes(name))) {
  let slow = 0;
  for (const [opening, repeated, ending] of shapes) {
    const time = (length) => millisecondsOf(prepare(opening + repeated.repeat(length / repeated.length) + ending));
    if ((await time(CHARACTERS)) < WORTH_A_LOOK_MS) continue;
    const [short, long] = [await time(CHARACTERS), await time(CHARACTERS * LONGER)];
    // The collector's work counts too, so a suspect is timed again.
    const limit = Math.max(short, WORTH_A_LOOK_MS) * GREATEST_GROWTH;
    if (long < limit || (long < Infinity && (await time(CHARACTERS * LONGER)) < limit)) continue;
    slow += 1;
    console.log(
      `  ${JSON.stringify([opening, repeated, ending])}: ${Math.round(short)} ms, then ${Math.round(long)} ms`,
    );
  }
  console.log(`${name}: ${slow} of ${shapes.length} repeated texts take more than linear time`);
  if (slow > 0) process.exitCode = 1;
}
