import { createClient } from './bench-client.js';
import { createInstallation } from './installation.js';
import { textOf } from './sample-documents.js';
import { type Measurement, timeInTurns } from './timing.js';

const PAGE_CHARACTERS = 3000;

export const timeReview: Measurement = async function* (bench) {
  const bare = await bench.bare();
  const installation = createInstallation();
  try {
    const client = createClient((await installation.serve()).url);
    for (const pages of [10, 2]) {
      const text = textOf(bench.documents, pages * PAGE_CHARACTERS);
      const form = new FormData();
      form.set('standard', 'iso-27001');
      form.set('document', new Blob([text]), 'policy.txt');
      const { review, pass } = await timeInTurns(3, {
        review: () => client('/api/document-review', form),
        pass: () => bare.pass(text),
      });
      yield { name: `Review of ${pages} pages`, measured: review, beside: ['one encoder pass', pass], mostTimes: 2 };
    }
  } finally {
    await installation.remove();
  }
};
