import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createEngine } from '../../src/engine/create-engine.js';
import { catalogueTranslation, guideTranslation } from '../../src/engine/knowledge/translations.js';
import { readEngineSettings } from '../../src/engine/settings.js';
import { sharedModels } from '../support/shared-models.js';
import { catalogueGaps, interfaceGaps } from '../support/translation-gaps.js';

const { knowledge } = createEngine(readEngineSettings({}), await sharedModels());

describe.each(['ar', 'de', 'es', 'fr', 'pt', 'zh'])('%s', (language) => {
  test('has every interface string, with the same values to fill in', () => {
    expect(interfaceGaps(language)).toEqual([]);
  });

  test('each translated catalogue has exactly the clauses of the original', () => {
    const folder = `content/translations/${language}`;
    const ids = (existsSync(folder) ? readdirSync(folder) : [])
      .map((file) => file.replace('.yaml', ''))
      .filter((id) => id !== 'guides');
    expect(ids).toContain('gdpr');
    for (const id of ids) {
      expect(catalogueGaps(language, id)).toEqual([]);
      expect(catalogueTranslation(id, language).summary).not.toBe(knowledge.catalogue(id).summary);
    }
  });

  // A step takes its citations from the original step in the same place.
  test('every guide is translated, with the steps and practice of the original', () => {
    const astray = knowledge.guides.filter((guide) => {
      const { steps, practice } = guideTranslation(guide, language) ?? {};
      return steps?.length !== guide.steps.length || practice?.length !== guide.practice.length;
    });
    expect(astray.map(({ id }) => id)).toEqual([]);
  });
});
