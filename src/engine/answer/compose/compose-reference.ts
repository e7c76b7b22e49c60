import type { Catalogue } from '../../knowledge/catalogue-schema.js';
import { escapeMarkdown } from '../../text/escape-markdown.js';
import { matchOf, type Reference } from '../clauses/reference.js';
import type { Item } from '../draft.js';
import type { Wording } from '../wording.js';
import { composeMandatory, composeOutline, composeOverview } from './compose-about-catalogue.js';
import { composeFromClauses, listMatches } from './compose-from-clauses.js';

const MOST_COUNTERPARTS = 8;

const namesOf = (catalogues: readonly Catalogue[]): string[] => catalogues.map(({ name }) => escapeMarkdown(name));

/** Writes what was looked up from the catalogues' own sentences. */
export function composeReference(wording: Wording, reference: Reference): Item[] {
  const { say, t } = wording;

  switch (reference.kind) {
    case 'clauses':
      return composeFromClauses(wording, reference.matches);
    case 'comparison':
      return [say('comparison'), ...listMatches(wording, reference.matches, t('headings.sideBySide'), 1)];
    case 'mapping': {
      const { clause, counterparts, targets } = reference;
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
      return composeOverview(wording, reference.catalogues);
    case 'mandatory':
      return composeMandatory(wording, reference.catalogue);
    case 'outline':
      return composeOutline(wording, reference.catalogue, reference.clauses);
    case 'former-clause': {
      const { catalogue, id, matches } = reference;
      const values = {
        name: catalogue.name,
        id,
        edition: catalogue.formerClauses?.edition,
        now: matches.map(({ clause }) => clause.id),
      };
      return [say('formerClause', values), ...composeFromClauses(wording, matches)];
    }
    case 'unknown-clause': {
      const { name, clauses, kind } = reference.catalogue;
      const values = {
        name: escapeMarkdown(name),
        id: reference.id,
        last: clauses.findLast(({ id }) => id.startsWith('Art.'))?.id,
      };
      // Only where every article is listed can we be sure that another does not exist.
      const complete =
        kind === 'law' && clauses.length >= Number.parseInt(values.last?.slice('Art. '.length) ?? '', 10);
      return [say(complete && values.last && /^art/i.test(reference.id) ? 'noSuchArticle' : 'unknownClause', values)];
    }
  }
}
