import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sharedModels } from '../../../test/support/shared-models.js';
import { LANGUAGES, type Language } from '../../contract/languages.js';
import { draftFrom } from '../answer/draft.js';
import { wordingFor } from '../answer/wording.js';
import { createEngine } from '../create-engine.js';
import { loadKnowledge } from '../knowledge/knowledge.js';
import { findPlaces } from '../knowledge/places.js';
import { packagePath } from '../package-path.js';
import { readEngineSettings } from '../settings.js';
import { type DecisionQuery, TABLE_IDS } from './query.js';
import { loadWordings } from './read/read-kinds.js';
import { applyRules } from './tables/apply-rules.js';
import { loadTable } from './tables/table.js';
import { choicesFor } from './tables/word-facts.js';
import { clauseOfRef } from './tables/work-table.js';
import { composeIncidentDeadlines, continuesDecision, workOut } from './work-out.js';

const knowledge = loadKnowledge();
const now = new Date('2026-12-31T12:00Z');
const tables = TABLE_IDS.filter((id) => id !== 'deadline').map(loadTable);

async function ask(table: string, text: string, more: Partial<DecisionQuery> = {}, language: Language = 'en') {
  const engine = createEngine(readEngineSettings(process.env), await sharedModels());
  const countries = findPlaces(text).map(({ country }) => country);
  const query = { table, text, wording: wordingFor(knowledge, language), frameworks: [], countries, now, ...more };
  const decision = await workOut(engine, query);
  return decision && { ...decision, text: draftFrom(decision.items).text };
}

test.each([
  ['nis2-applies', 'nis2Sector=critical employees=49 turnover=10000000', 'small'],
  ['nis2-applies', 'nis2Sector=critical employees=49 turnover=10000001', '?balanceSheet'],
  ['nis2-applies', 'nis2Sector=making employees=49 turnover=10000001 balanceSheet=10000001', 'important'],
  ['nis2-applies', 'nis2Sector=critical employees=50', 'importantUnlessLarge'],
  ['nis2-applies', 'nis2Sector=cloud employees=249 turnover=50000001 balanceSheet=43000000', 'importantUnlessLarge'],
  ['nis2-applies', 'nis2Sector=cloud turnover=50000001 balanceSheet=43000001', 'essential'],
  ['nis2-applies', 'nis2Sector=critical employees=250', 'essential'],
  ['nis2-applies', 'nis2Sector=making employees=5000', 'important'],
  ['nis2-applies', 'nis2Sector=telecoms employees=50', 'essential'],
  ['nis2-applies', 'nis2Sector=telecoms employees=3 turnover=500000', 'important'],
  ['nis2-applies', 'nis2Sector=anySize', 'essential'],
  ['dora-applies', 'doraKind=intermediary employees=249 turnover=50000000', 'smallIntermediary'],
  ['dora-applies', 'doraKind=intermediary employees=250', 'yes'],
  ['csrd-applies', 'employees=1000', 'no'],
  ['csrd-applies', 'employees=1001 turnover=450000000', 'no'],
  ['csrd-applies', 'employees=1001 turnover=450000001', 'yes'],
  ['csrd-applies', 'employees=1001 turnover=500000000:USD', '?turnover'],
  ['csrd-applies', 'employees=1001 turnover=900000000:USD', 'yes'],
  ['ccpa-applies', 'turnover=26625000', '?dataTrade'],
  ['ccpa-applies', 'turnover=26625001', 'yes'],
  ['ccpa-applies', 'dataTrade=many', 'yes'],
  ['dpo-needed', 'coreActivity=none inGermany=yes employees=19', 'germanySmall'],
  ['dpo-needed', 'coreActivity=none inGermany=yes employees=20', '?twentyAtComputers'],
  ['dpo-needed', 'coreActivity=none inGermany=yes employees=20 law=uk-gdpr', 'no'],
  ['ropa-needed', 'employees=249', 'staff'],
  ['ropa-needed', 'employees=250', 'large'],
  ['ropa-needed', 'employees=1', '?routine'],
])('%s with %s gives %s', (id, written, expected) => {
  const table = loadTable(id);
  const usual = Object.entries(table.facts).map(([fact, { otherwise }]) => [fact, otherwise]);
  const given = written.split(' ').map((fact) =>
    fact
      .replace(/(?<==)\d+/, '$&..$&')
      .replace(':', ' ')
      .split('='),
  );
  const { rule, missing } = applyRules(table, Object.fromEntries([['law', table.laws[0]], ...usual, ...given]));
  expect(rule?.says ?? `?${missing}`).toBe(expected);
});

test('every clause, kind and string that a table names exists, in every language', () => {
  const keysOf = (strings: object, path = ''): string[] =>
    Object.entries(strings).flatMap(([key, value]) =>
      typeof value === 'object' ? keysOf(value, `${path}${key}.`) : `${path}${key} ${value.match(/{{\w+}}/g)?.sort()}`,
    );
  const read = (language: Language) =>
    keysOf(JSON.parse(readFileSync(packagePath(`content/locales/${language}/decisions.json`), 'utf8')));
  for (const language of LANGUAGES) expect(read(language)).toEqual(read('en'));

  const kinds = loadWordings().map(({ group, kind }) => `${group}.${kind}`);
  const known = new Set([...read('en').map((key) => key.split(' ')[0]), ...kinds]);
  for (const table of tables) {
    const { id, rules, facts, laws, remarks } = table;
    const named = [
      `${id}.condition`,
      ...remarks.map(({ say }) => `${id}.notes.${say}`),
      ...rules.flatMap(({ says, notes, fines }) =>
        [says, ...Object.keys(notes).map((note) => `notes.${note}`), ...fines.map((fine) => `for.${fine.for}`)].map(
          (key) => `${id}.${key}`,
        ),
      ),
      ...Object.entries(facts).flatMap(([fact, { reads, options }]) => [
        `facts.${fact}.ask`,
        ...Object.values(options)
          .flat()
          .map((kind) => `${reads}.${kind}`),
      ]),
    ];
    expect(named.filter((key) => !known.has(key))).toEqual([]);
    for (const [at, rule] of rules.entries()) {
      const refs = [
        table.cite,
        rule.cite,
        ...Object.values(rule.notes),
        ...Object.values(facts).map(({ cite }) => cite),
      ];
      const ruled = (rule.when.law as string[] | undefined) ?? (id === 'fine' ? laws.slice(-1) : laws);
      expect([id, at, refs.filter((ref) => ref && !ruled.every((law) => clauseOfRef(knowledge, law, ref)))]).toEqual([
        id,
        at,
        [],
      ]);
    }
  }
});

test.each(LANGUAGES)('every choice in %s continues its own question', (language) => {
  for (const table of tables) {
    const law = table.laws[0] ?? '';
    for (const asked of Object.keys(table.facts)) {
      for (const choice of choicesFor({ table, law, language }, asked).keys()) {
        expect(choice).not.toMatch(/facts\.|{{/);
        expect(continuesDecision({ table: table.id, facts: { law, asked } }, choice, language)).toBe(true);
      }
    }
  }
});

test('it asks for one fact at a time, and says where each came from', async () => {
  const profile = { frameworks: [], countries: ['DE'], employees: 30 };
  const first = await ask('nis2-applies', 'Does NIS2 apply to us?', { profile });
  expect(first).toMatchObject({ settled: false, memo: { facts: { asked: 'nis2Sector' } } });
  const second = await ask('nis2-applies', first?.choices[1] ?? '', { profile, earlier: first?.memo });
  expect(second?.choices[0]).toBe('Our annual turnover is up to €10,000,000');
  const replies = ['about 4m', 'What is Art. 21?', 'ISO 27001 clause 5 please', '30'];
  expect(replies.map((text) => continuesDecision(second?.memo, text, 'en'))).toEqual([true, false, false, false]);
  const last = await ask('nis2-applies', 'about 4m', { profile, earlier: second?.memo });
  expect(last?.text).toMatch(/^No, you are below the size.*profile\s+-.*Our headcount is 30 \(NIS2 Art\. 2\(1\)\)/s);
  expect(continuesDecision(last?.memo, 'yes', 'en')).toBe(false);
});

test.each<[string, string, RegExp | undefined, Language?]>([
  ['nis2-applies', 'نحن مستشفى ولدينا 400 موظف. هل يسري علينا NIS2؟', /^نعم.*أساسي/, 'ar'],
  ['nis2-applies', "We're not a hospital, but does NIS2 cover us?", /Which of these/],
  ['nis2-applies', 'We are a hospital in Canada with 900 staff. Does NIS2 apply?', /Do you operate or sell in the EU/],
  ['gdpr-applies', "We're a US company with customers in Germany. Does GDPR apply?", /^Yes, the GDPR/],
  ['gdpr-applies', 'Does the LGPD apply to us?', undefined],
  ['dpo-needed', 'Do we need a DPO in Singapore?', undefined],
  ['ai-class', 'Notre IA analyse les émotions des salariés. Quelle catégorie ?', /^Interdit/, 'fr'],
  ['fine', 'Maximum GDPR fine on €499m turnover?', /^\*\*€20,000,000/],
  ['fine', 'Maximum GDPR fine on €501m turnover?', /^\*\*€20,040,000/],
  ['fine', 'Maximum GDPR fine on $550m revenue?', /^\*\*The higher of €20,000,000 and \$22,000,000/],
  ['fine', 'Top AI Act fine for 40 staff and €10m turnover?', /^\*\*€700,000/],
  ['fine', 'Top AI Act fine for 250 staff and €10m turnover?', /^\*\*€35,000,000/],
  ['fine', 'Is the GDPR fine really €20 million?', undefined],
  ['fine', 'Maximum HIPAA fine with revenue of $5m?', undefined],
  [
    'deadline',
    'We found a data breach on Tuesday at 4pm. When must we notify?',
    /^\*\*Friday,? 1 January 2027 at 16:00/,
  ],
  ['deadline', 'A DSAR came in on 02/12/2026. When is it due?', /When did you become aware/],
  ['deadline', 'Breach found yesterday. Saudi PDPL deadline?', undefined],
  ['deadline', 'When exactly is the 72 hour deadline?', undefined],
  ['../deadlines', 'Does it apply?', undefined],
])('%s: %s', async (table, text, expected, language) => {
  const decision = await ask(table, text, {}, language);
  expect(decision?.text).toEqual(expected && expect.stringMatching(expected));
});

test('a live incident gets the deadlines of its own laws, in none of the asker’s words', () => {
  const compose = (text: string, frameworks: string[]) =>
    composeIncidentDeadlines(wordingFor(knowledge, 'en'), { text, frameworks, now });
  const shown = compose('Zebra Ltd was hacked yesterday at 09:00', ['gdpr', 'eprivacy', 'nis2', 'dora']);
  expect(shown).toMatch(/2 January 2027 at 09:00\*\* \(GDPR Art\. 33\(1\)\).*31 December 2026 at 09:00\*\* \(NIS2/s);
  expect(shown).not.toMatch(/Zebra|DORA|ePrivacy/);
  expect(compose('We have been hacked', ['uk-gdpr'])).toContain('(ICO): 72 hours (UK GDPR Art. 33(1))');
  expect(compose('Our Riyadh office has been hacked', [])).toBeUndefined();
});
