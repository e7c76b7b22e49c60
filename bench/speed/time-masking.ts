import { createMasker } from '../../src/engine/privacy/create-masker.js';
import { textOf } from './sample-documents.js';
import { type Measurement, timeInTurns } from './timing.js';

const CHARACTERS = 200_000;

export const timeMasking: Measurement = async function* (bench) {
  const [{ models }, bare] = [await bench.engine(), await bench.bare()];
  const text = textOf(bench.documents, Math.ceil(CHARACTERS * bench.share));
  const { masking, pass } = await timeInTurns(5, {
    masking: () => createMasker(models).maskForProvider(text),
    pass: () => bare.lowerPass(text),
  });
  const name = `Masking ${text.length.toLocaleString('en')} characters`;
  yield { name, measured: masking, beside: ['one eight-layer pass', pass], mostTimes: 1 };
};
