import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { runCommand } from '../support/run-command.js';
import { POLICIES } from '../support/samples/policies.js';

const sample = (name: string): string => fileURLToPath(new URL(`../support/samples/${name}`, import.meta.url));

describe('clauseway extract', () => {
  it('prints a line for each file in order, and fails if one could not be read', async () => {
    const files = [sample('policy-en.pdf'), sample('absent.pdf'), sample('policy-en.docx')];
    const { status, lines } = await runCommand(['extract', '--json', ...files]);
    const read = { pages: 1, text: expect.stringContaining(POLICIES.en.sections[0][1]) };
    expect(lines()).toMatchObject([
      { file: files[0], ...read },
      { file: files[1], error: { code: 'unsupported', message: expect.stringContaining('no such file') } },
      { file: files[2], ...read },
    ]);
    expect(status).toBe(1);
  });

  it('prints plain text, and names scanned pages on standard error', async () => {
    const { status, stdout, stderr } = await runCommand(['extract', sample('scan-en.pdf')]);
    expect(stdout).toContain(`${POLICIES.en.title}\n`);
    expect(stderr).toContain('pages read by OCR: 1');
    expect(status).toBe(0);
  });
});
