import type { Models } from '../../src/engine/models/models.js';
import { createMasker } from '../../src/engine/privacy/create-masker.js';
import { runCalls } from './bare-models.js';
import { textOf } from './sample-documents.js';
import { type Measurement, time } from './timing.js';

const MEGABYTE = 1_000_000;

export const timeMasking: Measurement = async function* (bench) {
  const [{ models }, bare] = [await bench.engine(), await bench.bare()];
  const text = textOf(bench.documents, Math.ceil(MEGABYTE * bench.share));
  const opening = text.slice(0, 5000);
  await createMasker(models).maskForProvider(opening);
  await bare.lowerPass(opening);

  // Masking stands still after each slice while the bare encoder takes its turn, so that both meet the same machine.
  const spent = { standing: 0, contained: 0, single: 0 };
  let passed = 0;
  const inTurns: Models = {
    ...models,
    async tag(slice) {
      const tokens = await models.tag(slice);
      spent.standing += await time(async () => {
        const calls = await bare.callsOfTag(slice);
        spent.contained += await time(() => runCalls(calls));
        await passUpTo(passed + slice.length);
      });
      return tokens;
    },
  };
  async function passUpTo(end: number): Promise<void> {
    const part = text.slice(passed, end);
    passed += part.length;
    if (part) spent.single += await time(() => bare.lowerPass(part));
  }
  const measured = (await time(() => createMasker(inTurns).maskForProvider(text))) - spent.standing;
  await passUpTo(text.length);

  const name = `Masking ${(text.length / MEGABYTE).toFixed(2)} MB`;
  yield { name, measured, beside: ['its encoder passes', spent.contained], mostTimes: 1.15 };
  yield { name, measured, beside: ['one eight-layer pass', spent.single] };
};
