import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type SitePage, type SitePageName, siteContentSchema } from '../../contract/commerce/site.js';
import type { Language } from '../../contract/languages.js';
import type { Engine } from '../engine.js';
import { readContentFile } from '../knowledge/read-content-file.js';
import { packagePath } from '../package-path.js';
import { siteValues } from './site-values.js';

const pages = new Map<string, SitePage>();

/** The operator's file wins even in another language: their terms must never give way to our translated template. */
export function readSitePage({ settings, knowledge }: Engine, name: SitePageName, wanted: Language): SitePage {
  const roots = [settings.SITE_CONTENT_DIR ?? [], packagePath('content/site')].flat();
  const candidates = roots.flatMap((root) =>
    [wanted, 'en' as const].map((language) => ({ language, path: join(root, language, `${name}.yaml`) })),
  );
  const { language, path } = candidates.find((candidate) => existsSync(candidate.path)) as (typeof candidates)[number];

  let page = pages.get(path);
  if (!page) {
    const values = siteValues(knowledge, language);
    const fill = (_: string, value: unknown): unknown =>
      typeof value === 'string'
        ? value.replace(/\{\{(\w+)\}\}/g, (mark, key: string) => String(values[key] ?? mark))
        : value;
    page = { ...JSON.parse(JSON.stringify(readContentFile(path, siteContentSchema), fill)), language } as SitePage;
    pages.set(path, page);
  }
  return page;
}
