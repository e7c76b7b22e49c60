import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { assessFolder, readFolder } from '../../src/cli/assess-folder.js';
import { listFolder } from '../../src/cli/list-folder.js';
import type { Engine } from '../../src/engine/engine.js';
import type { Catalogue } from '../../src/engine/knowledge/catalogue-schema.js';
import { runCalls } from './bare-models.js';
import type { SampleDocument } from './sample-documents.js';
import { type Measurement, time } from './timing.js';

const catalogueOf = ({ knowledge }: Engine, id: string): Catalogue => knowledge.catalogue(id) as Catalogue;

/** What `clauseway assess` does once the models are loaded. `afterEach` document, the clock stands still. */
async function timeFolder(
  engine: Engine,
  documents: readonly SampleDocument[],
  copies: number,
  afterEach?: () => Promise<void>,
): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), 'clauseway-bench-'));
  let standing = 0;
  const embed: Engine['models']['embed'] = async (...call) => {
    const vectors = await engine.models.embed(...call);
    if (afterEach && vectors.length > 0) standing += await time(afterEach);
    return vectors;
  };
  try {
    for (let copy = 0; copy < copies; copy++) {
      mkdirSync(join(folder, `${copy}`));
      // An identical file would be skipped.
      const ending = Buffer.from('\n'.repeat(copy));
      for (const { name, bytes } of documents)
        writeFileSync(join(folder, `${copy}`, name), Buffer.concat([bytes, ending]));
    }
    const catalogue = catalogueOf(engine, 'iso-27001');
    const watched = { ...engine, models: { ...engine.models, embed } };
    const spent = await time(async () => {
      const read = await readFolder(watched, folder, await listFolder(folder), [catalogue]);
      if (read.errors[0]) throw new Error(`${read.errors[0].file} could not be read.`);
      assessFolder(engine, read, catalogue, 'en');
    });
    return spent - standing;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export const timeAssessment: Measurement = async function* (bench) {
  const [engine, bare, { documents }] = [await bench.engine(), await bench.bare(), bench];
  let measured = 0;
  const calls = await bare.record(engine.models, async (models) => {
    measured = await timeFolder({ ...engine, models }, documents, 1);
  });
  const beside: [string, number] = ['its model calls', await time(() => runCalls(calls))];
  yield { name: `Assessment of ${documents.length} documents`, measured, beside, mostTimes: 1.3 };
};

export const timeLargeLibrary: Measurement = async function* (bench) {
  const engine = await bench.engine();
  const documents = bench.documents.slice(0, Math.ceil(bench.documents.length * bench.share));
  await timeFolder(engine, documents.slice(0, 1), 1);
  // The small library is timed a quarter and three quarters of the way through the large one.
  let [done, small] = [0, 0];
  const measured = await timeFolder(engine, documents, 10, async () => {
    done += 1;
    if (done % (documents.length * 5) === Math.ceil(documents.length * 2.5))
      small += (await timeFolder(engine, documents, 1)) / 2;
  });
  yield {
    name: `Assessment of ${documents.length * 10} documents`,
    measured,
    beside: ['a tenth of them', small],
    mostTimes: 12,
  };
};
