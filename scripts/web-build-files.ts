import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { packagePath } from '../src/engine/package-path.js';

function listPages(): string[] {
  const files = readdirSync(packagePath('src/web/features'), { recursive: true, encoding: 'utf8' }).filter((file) =>
    /[\\/]routes\.tsx?$/.test(file),
  );
  return [
    '/',
    ...files.flatMap(
      (file) => readFileSync(packagePath(`src/web/features/${file}`), 'utf8').match(/(?<=')\/[^']*(?=')/g) ?? [],
    ),
  ];
}

/** Adds `pages.json`, by which the server tells a page from a 404, and the service worker, stamped with this build. */
export function webBuildFiles(): Plugin {
  return {
    name: 'web-build-files',
    generateBundle(_, bundle) {
      const version = createHash('sha256').update(Object.keys(bundle).sort().join()).digest('hex').slice(0, 12);
      const worker = readFileSync(packagePath('src/web/service-worker.js'), 'utf8').replace('BUILD_VERSION', version);
      this.emitFile({ type: 'asset', fileName: 'sw.js', source: worker });
      this.emitFile({ type: 'asset', fileName: 'pages.json', source: JSON.stringify(listPages()) });
    },
  };
}
