import { z } from 'zod';
import { parseLanguage } from '../../src/contract/languages.js';
import { answerQuestion } from '../../src/engine/answer/answer-question.js';
import { comparedAs, createTally, type Measure, printRow, readSets } from './measuring.js';

const rowSchema = z.object({
  question: z.string(),
  lang: z.string().default('en'),
  framework: z.string(),
  gold: z.array(z.string()),
  /** A regular expression that the answer's own text must match. */
  expect: z.string().optional(),
});

function withName(question: string, framework: string): string {
  const name = framework.replaceAll('-', ' ').toUpperCase();
  return question.toUpperCase().includes(name.replace(/^EU /, '')) ? question : `${name}: ${question}`;
}

export const measureQuestions: Measure = async ({ engine, folder, unscoped, miss }) => {
  const total = createTally();
  for (const [name, rows] of readSets(folder, rowSchema)) {
    const set = createTally();
    for (const { question, lang, framework, gold, expect } of rows) {
      const asked = unscoped ? { text: withName(question, framework) } : { text: question, framework };
      const { text, citations } = await answerQuestion(engine, { ...asked, language: parseLanguage(lang) });
      const own = citations.filter((citation) => citation.framework === framework);
      const cited = [...new Set(own.map(({ clause }) => comparedAs(framework, clause)))];
      const rank = cited.findIndex((id) => gold.some((right) => id.startsWith(comparedAs(framework, right))));

      const passed = expect
        ? new RegExp(expect, 'i').test(text)
        : gold.length === 0
          ? cited.length === 0
          : rank >= 0 && rank < 3;
      if (!passed)
        miss(`${question.slice(0, 100)} | wanted ${gold.join(', ') || 'nothing'} | cited ${cited.join(' ')}`);
      if (expect || gold.length === 0) {
        total.add(expect ? 'facts' : 'declined', passed);
      } else {
        set.add('hit1', rank === 0);
        set.add('hit3', passed);
      }
    }
    const figures = set.means();
    if (Object.keys(figures).length > 0) printRow(name, figures);
    for (const [figure, value] of Object.entries(figures)) total.add(figure, value);
  }
  return total.means();
};
