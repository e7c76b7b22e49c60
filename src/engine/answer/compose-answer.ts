import type { Language } from '../../contract/languages.js';
import type { Catalogue } from '../knowledge/catalogue-schema.js';
import type { Knowledge } from '../knowledge/knowledge.js';
import { escapeMarkdown } from '../text/escape-markdown.js';
import { composeMandatory, composeOutline, composeOverview } from './compose-about-catalogue.js';
import { composeFromClauses, listMatches } from './compose-from-clauses.js';
import { composeFromGuide } from './compose-from-guide.js';
import type { Item } from './draft.js';
import { matchOf, type Sources } from './sources.js';
import { wordingFor } from './wording.js';

const MOST_COUNTERPARTS = 8;

const namesOf = (catalogues: readonly Catalogue[]): string[] => catalogues.map(({ name }) => escapeMarkdown(name));

/** Writes the answer from the catalogues' own sentences, with no model. */
export function composeAnswer(knowledge: Knowledge, sources: Sources, language: Language, assistant: string): Item[] {
  const wording = wordingFor(knowledge, language);
  const { say, t } = wording;
  const available = namesOf(knowledge.catalogues.filter(({ kind }) => kind !== 'checklist'));

  switch (sources.kind) {
    case 'clauses':
      return [
        ...(sources.notIn ? [say('notIn', { names: namesOf(sources.notIn) })] : []),
        ...composeFromClauses(wording, sources.matches),
      ];
    case 'guide':
      return composeFromGuide(wording, sources.guide);
    case 'comparison':
      return [say('comparison'), ...listMatches(wording, sources.matches, t('headings.sideBySide'), 1)];
    case 'mapping': {
      const { clause, counterparts, targets } = sources;
      const listed = listMatches(
        wording,
        counterparts.slice(0, MOST_COUNTERPARTS).map(matchOf),
        t('headings.counterparts'),
        1,
      );
      const caveat =
        listed.length > 0
          ? say('mapping')
          : say(targets.length > 0 ? 'noCounterpartIn' : 'noCounterpart', { names: namesOf(targets) });
      return [{ text: wording.brief(clause), cites: [clause], rank: 0 }, caveat, ...listed];
    }
    case 'overview':
      return composeOverview(wording, sources.catalogues, sources.summaryFirst);
    case 'mandatory':
      return composeMandatory(wording, sources.catalogue);
    case 'outline':
      return composeOutline(wording, sources.catalogue, sources.clauses);
    case 'former-clause': {
      const { catalogue, id, matches } = sources;
      const values = {
        name: catalogue.name,
        id,
        edition: catalogue.formerClauses?.edition,
        now: matches.map(({ clause }) => clause.id),
      };
      return [say('formerClause', values), ...composeFromClauses(wording, matches)];
    }
    case 'unknown-clause': {
      const { name, clauses, kind } = sources.catalogue;
      const values = {
        name: escapeMarkdown(name),
        id: sources.id,
        last: clauses.findLast(({ id }) => id.startsWith('Art.'))?.id,
      };
      // Only where every article is listed can we be sure that another does not exist.
      const complete =
        kind === 'law' && clauses.length >= Number.parseInt(values.last?.slice('Art. '.length) ?? '', 10);
      return [say(complete && values.last && /^art/i.test(sources.id) ? 'noSuchArticle' : 'unknownClause', values)];
    }
    case 'unknown-framework':
      return [say('unknownFramework', { name: escapeMarkdown(sources.name.slice(0, 80)), available })];
    case 'unanswered':
      return [
        sources.catalogues.length > 0 ? say('unansweredIn', { names: namesOf(sources.catalogues) }) : say('unanswered'),
      ];
    case 'greeting':
      return [say('greeting', { assistant: escapeMarkdown(assistant), available })];
    case 'thanks':
      return [say('thanks')];
  }
}
