import { readdirSync, readFileSync } from 'node:fs';
import { packagePath } from '../../engine/package-path.js';
import { dayOf } from '../platform/days.js';

const DAY = 86_400_000;

/** Uploads the example policies, the first of them overdue for review, and has them assessed in the background. */
export async function stockLibrary(post: (path: string, body: object) => Promise<Response>): Promise<void> {
  for (const [at, name] of readdirSync(packagePath('content/demo')).sort().entries()) {
    const form = new FormData();
    form.set('reviewDate', dayOf(Date.now() + (at * 90 - 14) * DAY));
    form.set('file', new Blob([readFileSync(packagePath(`content/demo/${name}`), 'utf8')]), name.replaceAll('-', ' '));
    await post('/api/library/documents', form);
  }
  await post('/api/assessments', { framework: 'iso-27001' });
}
