import type { Item } from '../../answer/draft.js';
import type { Wording } from '../../answer/wording.js';
import type { Clause } from '../../knowledge/catalogue-schema.js';
import type { Knowledge } from '../../knowledge/knowledge.js';
import type { Models } from '../../models/models.js';
import { translator } from '../../text/translator.js';
import { chooseLaws } from '../choose-laws.js';
import type { DecidedAnswer, DecisionQuery } from '../query.js';
import { parseRange } from '../ranges.js';
import type { ParsedMessage } from '../read/read-message.js';
import { applyRules, type Facts, openFacts } from './apply-rules.js';
import { gatherFacts, IN_DOUBT } from './gather-facts.js';
import { type DecisionRule, type DecisionTable, loadTable } from './table.js';
import { areaOf, choicesFor, type Setting, wordAmount, wordFact } from './word-facts.js';
import { workFine } from './work-fines.js';

/** The clause that holds a paragraph: "Art. 3" for "Art. 3(1)(a)". */
export function clauseOfRef(knowledge: Knowledge, law: string, ref: string): Clause | undefined {
  const shorter = ref.replace(/\([^()]*\)$/, '');
  return knowledge.clause(law, ref) ?? (shorter === ref ? undefined : clauseOfRef(knowledge, law, shorter));
}

function lawFor(table: DecisionTable, message: ParsedMessage, query: DecisionQuery): string | undefined {
  const { earlier } = query;
  const carried = earlier?.table === table.id && table.laws.find((law) => law === earlier.facts.law);
  if (carried && message.laws.length === 0 && !message.namesLackingLaw) return carried;
  // Whether a law applies to those from elsewhere is the very question, so only a name rules such a table out.
  const isAboutOneLaw = table.laws.length === 1 || table.id === 'gdpr-applies';
  const chosen = chooseLaws(table.laws, message, query);
  const isNamed = message.laws.length > 0 || message.namesLackingLaw;
  return chosen?.[0] ?? (!chosen || (isAboutOneLaw && !isNamed) ? table.laws[0] : undefined);
}

/** Words a table's sentences, each with the clause that it rests on. */
function writerFor(setting: Setting, { knowledge, cite, label }: Wording) {
  const { table, law, language } = setting;
  const t = translator(language, 'decisions');
  const name = law.endsWith('gdpr') ? t(`names.${law}`) : knowledge.catalogue(law)?.name;
  return {
    t,
    say: (key: string, values = {}): string => t(`${table.id}.${key}`, { law: name, area: areaOf(setting), ...values }),
    item(text: string, ref: string | null | undefined, rank: number, heading?: string): Item {
      const clause = ref ? clauseOfRef(knowledge, law, ref) : undefined;
      return {
        text: ref && clause ? cite(text, label(clause, ref)) : text,
        cites: clause ? [clause] : [],
        rank,
        heading: heading && t(`headings.${heading}`),
      };
    },
  };
}

function conclude(
  setting: Setting,
  wording: Wording,
  rule: DecisionRule,
  facts: Facts,
): { lead: Item[]; notes: Item[] } {
  const { table, language } = setting;
  const { t, say, item } = writerFor(setting, wording);
  const turnover = parseRange(facts.turnover ?? '');
  const fines = rule.fines.map((fine) => ({ ...fine, ...workFine(fine, turnover, language) }));
  const sums = fines[0] && {
    first: `**${fines[0].ceiling}**`,
    second: `**${fines[1]?.ceiling}**`,
    turnover: wordAmount(turnover.min, language, turnover.currency ?? fines[0].currency),
  };
  const remarks = table.remarks.filter(({ when }) => openFacts(table, when, facts)?.length === 0);
  const notes = [...remarks.map(({ say: key, cite }) => [key, cite] as const), ...Object.entries(rule.notes)];
  return {
    lead: [
      item(say(rule.says, { ...rule.values, ...sums }), rule.cite, 0),
      ...(rule.unconfirmed || table.unconfirmed ? [item(t('unconfirmed'), undefined, 0)] : []),
      ...fines.map(({ line, cite }) => item(line, cite, 1, 'fines')),
    ],
    notes: notes.map(([key, cite], at) => item(say(`notes.${key}`), cite, 2 + at, 'notes')),
  };
}

export async function workTable(
  models: Models,
  message: ParsedMessage,
  query: DecisionQuery,
): Promise<DecidedAnswer | undefined> {
  const { wording } = query;
  const table = loadTable(query.table);
  const law = lawFor(table, message, query);
  if (!law) return undefined;
  const setting = { table, law, language: wording.language };
  const known = await gatherFacts(models, setting, message, query);
  const values = (keep: (source: string, value: string) => boolean): Record<string, string> =>
    Object.fromEntries([...known].flatMap(([id, { value, source }]) => (keep(source, value) ? [[id, value]] : [])));
  const facts: Facts = { ...values((_, value) => value !== IN_DOUBT), law };
  if (table.needs) {
    const { min, max } = parseRange(facts[table.needs] ?? '');
    if (min !== max) return undefined;
  }

  const { t, say, item } = writerFor(setting, wording);
  const { rule, missing, used } = applyRules(table, facts);
  const grounds = [...known]
    .filter(([id]) => used.includes(id))
    .map(([id, { value, source }]) =>
      item(t('statement', { fact: wordFact(setting, id, value) }), table.facts[id]?.cite, 1, source),
    );
  const memo = {
    table: table.id,
    facts: { ...values((source) => source === 'said'), law, ...(missing && { asked: missing }) },
  };
  if (rule) {
    const { lead, notes } = conclude(setting, wording, rule, facts);
    return { items: [...lead, ...grounds, ...notes], choices: [], memo, settled: true };
  }
  const question = item(`**${t(`facts.${missing}.ask`, { area: areaOf(setting) })}**`, undefined, 0);
  return {
    items: [item(say('condition'), table.cite, 0), question, ...grounds],
    choices: [...choicesFor(setting, missing).keys()],
    memo,
    settled: false,
  };
}
