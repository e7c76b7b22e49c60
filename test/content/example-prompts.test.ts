import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MANAGER_IDS } from '../../src/contract/chat/managers.js';
import { LANGUAGES } from '../../src/contract/languages.js';
import { answerQuestion } from '../../src/engine/answer/answer-question.js';
import { createEngine } from '../../src/engine/create-engine.js';
import { describeManager } from '../../src/engine/knowledge/managers.js';
import { guideTranslation } from '../../src/engine/knowledge/translations.js';
import { findOffered } from '../../src/engine/matching/match-entries.js';
import { packagePath } from '../../src/engine/package-path.js';
import { readEngineSettings } from '../../src/engine/settings.js';
import { translator } from '../../src/engine/text/translator.js';
import { sharedModels } from '../support/shared-models.js';

const engine = createEngine(readEngineSettings({}), await sharedModels());
const { knowledge } = engine;

const PUBLIC_CLAUSES = {
  breach: /^gdpr:Art\. 33$/,
  access: /^iso-27001:A\.5\.18$/,
  encryption: /^hipaa:164\.312\((a\)\(2\)\(iv|e\)\(2\)\(ii)\)$/,
  officer: /^gdpr:Art\. 37$/,
};

const keyOf = ({ framework, clause }) => `${framework}:${clause}`;
/** A citation goes before a sentence's last mark. */
const openingOf = (text) => text.split(/\.(?:\s|$)|。/)[0];

const REWORDED = {
  breach: 'Under GDPR, by when must the authority hear about a personal data breach?',
  access: "At what interval should people's access rights be rechecked for ISO 27001?",
  encryption: 'Is encryption of health records mandatory under HIPAA?',
  officer: 'In which cases does GDPR oblige a company to appoint a DPO?',
};

test("in other words, the public chat's examples are found by the models", async () => {
  for (const [key, text] of Object.entries(REWORDED)) {
    expect(findOffered(engine, text, 'en'), text).toBeUndefined();
    const { citations } = await answerQuestion(engine, { text, language: 'en' });
    expect.soft(citations.map(keyOf)[0], text).toMatch(PUBLIC_CLAUSES[key]);
  }
});

// An offered question is looked up by its text, so these check the wiring and the translations, and not the models.
describe.each(LANGUAGES)('a click in %s', (language) => {
  test("on one of the public chat's examples gives its clause", async () => {
    const { welcome } = JSON.parse(readFileSync(packagePath(`src/web/locales/${language}/chat.json`), 'utf8'));
    for (const [key, text] of Object.entries<string>(welcome.examples)) {
      const { citations, fit, risk, text: answer } = await answerQuestion(engine, { text, language });
      const cited = citations.map(keyOf);
      expect.soft(cited[0], text).toMatch(PUBLIC_CLAUSES[key]);
      expect.soft([fit, risk.hold], text).toEqual(['answer', false]);
      expect.soft(answer, text).not.toContain(translator(language, 'answer')('notes.answerInEnglish'));
    }
  });

  test("on a manager's example gives the guide that lists it, unheld", async () => {
    for (const manager of MANAGER_IDS) {
      for (const [at, text] of describeManager(manager, language).examples.entries()) {
        const english = describeManager(manager, 'en').examples[at];
        const guide = knowledge.guides.find(({ questions }) => questions.includes(english));
        const step = language === 'en' ? guide.steps[0].text : guideTranslation(guide, language).steps[0];
        const { citations, risk, text: answer } = await answerQuestion(engine, { text, language, manager });
        expect.soft(answer, text).toContain(openingOf(step));
        expect.soft(citations.map(keyOf), text).toEqual(expect.arrayContaining(guide.lead.cites));
        expect.soft(risk.hold, text).toBe(false);
      }
    }
  });
});
