import { parseDocument } from '../../src/engine/documents/parse-document.js';
import { reviewDocument } from '../../src/engine/review/review-document.js';
import { runCalls } from './bare-models.js';
import { createClient } from './bench-client.js';
import { createInstallation } from './installation.js';
import { reviewForm, textOf } from './sample-documents.js';
import { type Measurement, timeInTurns } from './timing.js';

const PAGE_CHARACTERS = 3000;

export const timeReview: Measurement = async function* (bench) {
  const [engine, bare] = [await bench.engine(), await bench.bare()];
  const installation = createInstallation();
  try {
    const client = createClient((await installation.serve()).url);
    for (const pages of [10, 2]) {
      const text = textOf(bench.documents, pages * PAGE_CHARACTERS);
      const document = await parseDocument(Buffer.from(text), 'policy.txt', {});
      const calls = await bare.record(engine.models, (models) =>
        reviewDocument({ ...engine, models }, { document, standard: 'iso-27001', objective: 'all', language: 'en' }),
      );
      const { review, alone } = await timeInTurns(pages > 2 ? 1 : 3, {
        review: () => client('/api/document-review', reviewForm(text)),
        alone: () => runCalls(calls),
      });
      yield { name: `Review of ${pages} pages`, measured: review, beside: ['its model calls', alone], mostTimes: 1.3 };
    }
  } finally {
    await installation.remove();
  }
};
