import type { Language } from '../../contract/languages.js';
import type { Catalogue } from '../knowledge/catalogue-schema.js';
import { type BlankType, blankNames, blankTypes, WORDING_BLANK } from '../knowledge/wording-blanks.js';
import { adviceFor } from '../review/translate-findings.js';
import { translator } from '../text/translator.js';

/** A translation may reorder blanks, so a name's type is learnt from the wordings whose blanks are all of one. */
function typesByName(catalogue: Catalogue, language: Language): Map<string, BlankType> {
  const adviceOn = adviceFor(catalogue, language);
  const known = catalogue.clauses.flatMap(({ id, elements }) =>
    elements.flatMap(({ wording }, at) => {
      const [type, ...others] = blankTypes(wording);
      if (!type || others.some((other) => other !== type)) return [];
      return blankNames(adviceOn(id)?.elements[at]?.wording ?? '').map((name) => [name, type] as const);
    }),
  );
  return new Map(known);
}

/** Has each blank for a role, an interval, a period or a number say what kind of value it takes. */
export function blankExplainer(catalogue: Catalogue, language: Language): (wording: string) => string {
  const t = translator(language, 'pack');
  const types = typesByName(catalogue, language);
  return (wording) =>
    wording.replace(WORDING_BLANK, (blank, name: string) => {
      const type = types.get(name.toLowerCase());
      return type ? `[${t(`draft.blanks.${type}`, { name })}]` : blank;
    });
}
