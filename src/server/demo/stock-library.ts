import { readdirSync, readFileSync } from 'node:fs';
import { packagePath } from '../../engine/package-path.js';
import { dayOf } from '../platform/days.js';
import type { Send } from './begin-questionnaire.js';

const DAY = 86_400_000;

/** Uploads the example policies, the first of them overdue for review. */
export async function stockLibrary(send: Send): Promise<void> {
  for (const [at, name] of readdirSync(packagePath('content/demo')).sort().entries()) {
    const form = new FormData();
    form.set('reviewDate', dayOf(Date.now() + (at * 90 - 14) * DAY));
    form.set('file', new Blob([readFileSync(packagePath(`content/demo/${name}`), 'utf8')]), name.replaceAll('-', ' '));
    await send('/api/library/documents', form);
  }
}
