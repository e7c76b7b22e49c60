import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createEngine } from '../../src/engine/create-engine.js';
import { reviewableClauses } from '../../src/engine/evidence/reviewable.js';
import { adviceTranslation, catalogueTranslation, guideTranslation } from '../../src/engine/knowledge/translations.js';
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
      .filter((id) => knowledge.catalogue(id));
    expect(ids).toContain('gdpr');
    for (const id of ids) {
      expect(catalogueGaps(language, id)).toEqual([]);
      expect(catalogueTranslation(id, language).summary).not.toBe(knowledge.catalogue(id).summary);
    }
  });

  test.each([
    ...['iso-27001', 'iso-9001', 'iso-42001', 'gdpr', 'hipaa', 'pci-dss', 'sox', 'esg'],
    ...['gdpr-privacy-notice', 'gdpr-dpa'],
  ])('%s has advice for each element, with the same blanks', (id) => {
    const blanksOf = (wording) => wording.split('[').length;
    const advice = adviceTranslation(id, language);
    for (const clause of reviewableClauses(knowledge.catalogue(id))) {
      const { elements, fix, onlyIf } = advice[clause.id];
      expect(elements.map(([, wording]) => blanksOf(wording))).toEqual(
        clause.elements.map(({ wording }) => blanksOf(wording)),
      );
      expect(fix).not.toBe(clause.fix);
      expect(Boolean(onlyIf)).toBe(Boolean(clause.onlyIf));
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
