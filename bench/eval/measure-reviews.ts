import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { z } from 'zod';
import { readDocument } from '../../src/engine/documents/read-document.js';
import { clauseParts, startsWithParts } from '../../src/engine/knowledge/clause-ids.js';
import { reviewDocument } from '../../src/engine/review/review-document.js';
import { comparable, comparedAs, createTally, type Measure, printRow, readRows } from './measuring.js';

const rowSchema = z.object({
  file: z.string(),
  /** `any` marks unrelated prose, which no standard should credit. */
  framework: z.string(),
  edition: z.string().nullish(),
  covered: z.array(z.string()).default([]),
  /** For a privacy notice: the items that it lacks. */
  gaps: z.array(z.string()).optional(),
});

const TRIED_ON_UNRELATED = ['iso-27001', 'iso-9001', 'gdpr', 'hipaa'];
/** Their clause numbers are not those of our catalogues. */
const OLD_EDITIONS = ['pci-dss 3.2.1', 'nist-csf 1.1'];

export const measureReviews: Measure = async ({ engine, folder, miss }) => {
  const tallies = new Map<string, ReturnType<typeof createTally>>();
  const counts = { off_topic: 0, unquoted: 0 };

  for (const { file, framework, edition, covered, gaps } of readRows(join(folder, 'gold.jsonl'), rowSchema)) {
    if (OLD_EDITIONS.includes(`${framework} ${edition}`)) continue;
    const document = await readDocument(readFileSync(join(folder, file)), `document${extname(file)}`);
    const whole = comparable(document.text);

    for (const standard of framework === 'any' ? TRIED_ON_UNRELATED : [gaps ? 'gdpr-privacy-notice' : framework]) {
      const { findings } = await reviewDocument(engine, { document, standard, objective: 'all', language: 'en' });
      const claims = findings.filter(({ verdict }) => verdict === 'met' || verdict === 'partial');
      counts.unquoted += claims.filter(
        ({ quotes }) => !quotes[0] || quotes.some(({ text }) => !whole.includes(comparable(text))),
      ).length;
      if (framework === 'any') {
        counts.off_topic += claims.length;
        continue;
      }

      const tally = tallies.get(standard) ?? createTally();
      tallies.set(standard, tally);
      if (gaps) {
        const isClaimed = (id: string): boolean =>
          claims.some(({ clause }) => startsWithParts(clauseParts(clause), clauseParts(id)));
        for (const id of covered.filter((item) => item.startsWith('Art. 13'))) tally.add('notice_found', isClaimed(id));
        for (const id of gaps) tally.add('notice_gaps_found', !isClaimed(id));
        continue;
      }
      const claimed = [...new Set(claims.map(({ clause }) => comparedAs(standard, clause)))];
      const wanted = [...new Set(covered.map((id) => comparedAs(standard, id)))];
      const lacking = wanted.filter((id) => !claimed.some((claim) => claim.startsWith(id)));
      if (lacking.length > 0) miss(`${file}: ${lacking.join(' ')}`);
      tally.add('recall', 1 - lacking.length / (wanted.length || 1));
      tally.add('claims', claimed.length);
    }
  }

  const total = createTally();
  for (const [standard, tally] of tallies) {
    printRow(standard, tally.means());
    for (const [figure, value] of Object.entries(tally.means())) total.add(figure, value);
  }
  return { ...total.means(), ...counts };
};
