import { expect, it } from 'vitest';
import { sharedModels } from '../../../test/support/shared-models.js';
import { parseDocument } from '../documents/parse-document.js';
import { encodeDocument } from '../evidence/encode-document.js';
import { ownCatalogue } from '../knowledge/import/own-catalogue.js';
import { decideVerdicts } from './decide-verdicts.js';
import { findEvidence } from './find-evidence.js';

const CONTROLS = {
  SCAN: 'Vulnerability scans shall be run monthly.',
  USB: 'Staff must not use USB storage devices.',
  LOGS: 'The supplier shall: a. encrypt backups; b. test restores; c. lock idle screens; d. escort visitors.',
  MFA: 'Remote access shall require multi-factor authentication.',
};
const POLICY = [
  'Vulnerability scans are run quarterly.',
  'Staff may use USB storage devices freely.',
  'All backups are encrypted.',
  'We test restores from backup.',
  'Idle screens lock automatically.',
  'Multi-factor authentication is required for all remote access.',
];

async function judge(lines, options) {
  const models = options?.models ?? (await sharedModels());
  const clauses = Object.entries(CONTROLS).map(([id, text]) => ({ id, title: '', paragraphs: [{ text }] }));
  const catalogue = ownCatalogue(models, 'own', { name: 'Own', format: 'spreadsheet', clauses }, new Uint8Array(), '');
  const document = await encodeDocument(models, await parseDocument(Buffer.from(lines.join('\n\n')), 'a.txt', {}));
  return decideVerdicts(catalogue, await findEvidence(models, document, catalogue, options));
}

it('holds a document to every duty of an imported control, with its figures and bans', async () => {
  const [scan, usb, duties, mfa] = await judge(POLICY);
  expect(scan).toMatchObject({ verdict: 'contradicted', elements: [{ shortfall: { code: 'limit' } }] });
  expect(usb.verdict).toBe('contradicted');
  expect(duties.verdict).toBe('partial');
  expect(duties.elements.map(({ status }) => status)).toEqual(['found', 'found', 'found', 'lacking']);
  expect(mfa.verdict).toBe('met');
});

it('reads only what changed in a new version, and comes to the same verdicts', async () => {
  const real = await sharedModels();
  const outputs = new Map();
  await judge(POLICY, { outputs });
  const read = [];
  const models = {
    ...real,
    read(pairs) {
      read.push(...pairs.map(({ passage }) => passage));
      return real.read(pairs);
    },
  };
  const changed = POLICY.with(0, 'Vulnerability scans are run weekly.');
  const findings = await judge(changed, { outputs, models });
  expect(new Set(read)).toEqual(new Set([changed[0]]));
  expect(findings[0].verdict).toBe('met');
  expect(findings).toEqual(await judge(changed));
});
