import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MANAGER_IDS } from '../../src/contract/chat/managers.js';
import { LANGUAGES } from '../../src/contract/languages.js';
import { answerQuestion } from '../../src/engine/answer/answer-question.js';
import { createEngine } from '../../src/engine/create-engine.js';
import { describeManager } from '../../src/engine/knowledge/managers.js';
import { guideTranslation } from '../../src/engine/knowledge/translations.js';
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

describe.each(LANGUAGES)('in %s', (language) => {
  test("the public chat's examples are answered from their clauses", async () => {
    const { welcome } = JSON.parse(readFileSync(packagePath(`src/web/locales/${language}/chat.json`), 'utf8'));
    for (const [key, text] of Object.entries<string>(welcome.examples)) {
      const { citations, fit, risk, text: answer } = await answerQuestion(engine, { text, language });
      const cited = citations.map(keyOf);
      expect.soft(cited[0], text).toMatch(PUBLIC_CLAUSES[key]);
      expect.soft([fit, risk.hold], text).toEqual(['answer', false]);
      expect.soft(answer, text).not.toContain(translator(language, 'answer')('notes.answerInEnglish'));
    }
  });

  test("each manager's example is listed by a guide, and gives that guide unheld", async () => {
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
